format: 1
edition: clojure
case: probes
runtime: Clojure 1.11.1 on Java 17.0.15
math_library: 36ac50a976f159f2
inputs:
  data: 6c179f21e6f62b629055d8ab40f454ed02e48b68563913473b857d3638e23b28
  parameters: 189fbf8e548cb8ae3ab09062d96d541a3c81886481e9bda057f28f6d9daf5e87
  source: 0cc9d7342e418dd27476b730fe29dfa78e8b0b7ed8874a9b0d00cd84ab49cbcc
results: {}
trace:
  steps: 78
  sha256: 87f6c4fa38592db01d57646163f5d0a65a54785db258448a051eb95368e1fce0
