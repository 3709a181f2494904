def holdout_split(rows, test_fraction):
    if not 0 <= test_fraction <= 1:
        raise ValueError("test_fraction must be between 0 and 1")
    n_test = int(len(rows) * test_fraction)
    cut = len(rows) - n_test
    return {"train": rows[:cut], "test": rows[cut:]}
