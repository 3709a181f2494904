format: 1
edition: clojure
case: probes
runtime: Clojure 1.11.1 on Java 17.0.15
math_library: 36ac50a976f159f2
inputs:
  data: 6c179f21e6f62b629055d8ab40f454ed02e48b68563913473b857d3638e23b28
  parameters: 189fbf8e548cb8ae3ab09062d96d541a3c81886481e9bda057f28f6d9daf5e87
  source: 8ed2172c8a2bab28ebd3a6f27ac6cdb4c8844a0d15d1d0b0f36efdc4cacb1f29
results: {}
trace:
  steps: 78
  sha256: 87f6c4fa38592db01d57646163f5d0a65a54785db258448a051eb95368e1fce0
