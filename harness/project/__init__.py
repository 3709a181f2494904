"""What a project keeps on disk: editions.yaml, data sets, goldens and result files."""
