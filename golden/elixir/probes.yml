format: 1
edition: elixir
case: probes
runtime: Elixir 1.14.0 on OTP 25
math_library: 22e5cbb54ed5639f
inputs:
  data: 6c179f21e6f62b629055d8ab40f454ed02e48b68563913473b857d3638e23b28
  parameters: 189fbf8e548cb8ae3ab09062d96d541a3c81886481e9bda057f28f6d9daf5e87
  source: bab70d27e7dcb47a753282f2efde1b702f7581b7e7611e84c04d6c0b05102cc6
results: {}
trace:
  steps: 78
  sha256: d1fab4cd6cc7aeda2d7c722854fa267c211184d8059ccb286c76a40e381c7f5b
