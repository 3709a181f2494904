format: 1
edition: java
case: probes
runtime: Java 17.0.15
math_library: 2af62df1dff89ed9
inputs:
  data: 6c179f21e6f62b629055d8ab40f454ed02e48b68563913473b857d3638e23b28
  parameters: 189fbf8e548cb8ae3ab09062d96d541a3c81886481e9bda057f28f6d9daf5e87
  source: bcda5ad48e801dafe938900ee2b447ba355811c268845456570adfd16930e901
results: {}
trace:
  steps: 78
  sha256: e5386156b799b5d984d0ebb4314ee0fab007fc9b9f968583b48999476c4608fe
