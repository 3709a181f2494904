name: editions
on: [push, pull_request]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "${HARNESS_SOURCE:?fill it in, in this workflow}"
        env:
          # A git URL or a wheel of edition-harness. It stands here, as a fork's pull request gets no variables.
          HARNESS_SOURCE: ""
      # Install your ports' runtimes here.
      - run: harness check --markdown "$GITHUB_STEP_SUMMARY"
      - run: pytest tests/test_editions.py
