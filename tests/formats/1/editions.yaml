# Written in format 1, as are the goldens beside it. Never refresh them: every release must open them.
format: 1
data:
  iris: {path: ../../../data/iris.csv, target: species, exclude: [sepal_width], encoding: utf-8}
cases:
  small: {data: iris, parameters: {seed: 3, epochs: 4, trees: 2}}
editions:
  php:
    command: php {ports}/php/main.php
    conventions: {math: recorded}
