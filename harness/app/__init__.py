"""The jobs that the command line and the pytest plugin share."""
