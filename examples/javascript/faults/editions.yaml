# Two editions that are faulty on purpose, for `harness doctor` to tell apart.
format: 1

data:
  digits: {path: ../data/digits.csv}

cases:
  digits: {data: digits, parameters: {epochs: 1, trees: 1}}

editions:
  decimals:
    command: node decimals.mjs
    steps: [data/means]

  leaky:
    command: node leaky.mjs
    steps: [data/means]
