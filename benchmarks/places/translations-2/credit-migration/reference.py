import numpy as np

GRADES = ["prime", "fair", "weak", "default"]
TRANSITION = np.array([
    [0.90, 0.07, 0.02, 0.01],
    [0.10, 0.75, 0.11, 0.04],
    [0.02, 0.18, 0.62, 0.18],
    [0.00, 0.00, 0.00, 1.00],
])
LOSS_RATE = np.array([0.001, 0.012, 0.07, 0.55])


def project(book, years):
    history = [book]
    for _ in range(years):
        history.append(history[-1] @ TRANSITION)
    return history


opening = np.array([520.0, 310.0, 140.0, 0.0])
history = project(opening, 4)
for year, book in enumerate(history):
    print(f"year {year} provision: {book @ LOSS_RATE:.3f}")
for grade, amount in zip(GRADES, history[-1]):
    print(f"closing {grade}: {amount:.3f}")
