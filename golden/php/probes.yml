format: 1
edition: php
case: probes
runtime: PHP 8.2.37
math_library: effe98536f9db2a0
inputs:
  data: 6c179f21e6f62b629055d8ab40f454ed02e48b68563913473b857d3638e23b28
  parameters: 189fbf8e548cb8ae3ab09062d96d541a3c81886481e9bda057f28f6d9daf5e87
  source: 3c3331ffe165b3aa123da885ee0d7c91b938788a8cf4829e7c0c7ed23b7f99a3
results: {}
trace:
  steps: 78
  sha256: 2863667e09da34e88fe8b7548ba6ed81251798fa8744833e46d52817c9722b83
