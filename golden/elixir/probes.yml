format: 1
edition: elixir
case: probes
runtime: Elixir 1.14.0 on OTP 25
math_library: 22e5cbb54ed5639f
inputs:
  data: 6c179f21e6f62b629055d8ab40f454ed02e48b68563913473b857d3638e23b28
  parameters: 189fbf8e548cb8ae3ab09062d96d541a3c81886481e9bda057f28f6d9daf5e87
  source: e49fa4cb40fcc6a99e93136df9a1536e8362a8292a99c3a00dc24b2a30a8df2a
results: {}
trace:
  steps: 78
  sha256: d1fab4cd6cc7aeda2d7c722854fa267c211184d8059ccb286c76a40e381c7f5b
