"""The report as one self-contained page. docs/report.md describes it."""
