format: 1
edition: javascript
case: probes
runtime: Node.js 20.20.2
math_library: 4b36c4742115010e
inputs:
  data: 6c179f21e6f62b629055d8ab40f454ed02e48b68563913473b857d3638e23b28
  parameters: 189fbf8e548cb8ae3ab09062d96d541a3c81886481e9bda057f28f6d9daf5e87
  source: 482a528f9c944db0b69c07181102f1c1cd723346cbec987bca0928b56c92e91b
results: {}
trace:
  steps: 78
  sha256: 065b02c5f6e7af210c40da29bb70bb7c70fd48af6f41f1a32bf9080d0544716e
