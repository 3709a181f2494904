"""Reading the numbers that a program printed; results_file.py puts these together."""
