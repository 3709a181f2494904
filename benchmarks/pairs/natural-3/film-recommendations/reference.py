"""Factorise a small ratings table by alternating least squares and pick a film per viewer."""

import numpy as np

RANK = 3
RIDGE = 0.12
SWEEPS = 12

ratings = np.array(
    [
        [5, 4, 0, 1, 0, 2, 0, 4],
        [4, 0, 5, 0, 1, 0, 2, 5],
        [0, 2, 1, 5, 4, 0, 4, 0],
        [1, 0, 0, 4, 5, 4, 0, 2],
        [3, 5, 4, 0, 0, 1, 3, 0],
        [0, 1, 0, 3, 4, 5, 5, 0],
        [4, 0, 3, 2, 0, 0, 1, 3],
    ],
    dtype=float,
)
seen = ratings > 0
average = ratings[seen].mean()
centred = ratings - average


def refit(fixed, targets, mask):
    factors = np.empty((len(targets), RANK))
    for row, known in enumerate(mask):
        basis = fixed[known]
        gram = basis.T @ basis + RIDGE * known.sum() * np.eye(RANK)
        factors[row] = np.linalg.solve(gram, basis.T @ targets[row, known])
    return factors


films = 0.5 * np.cos(np.outer(np.arange(1, ratings.shape[1] + 1), np.arange(1, RANK + 1)))
for sweep in range(1, SWEEPS + 1):
    viewers = refit(films, centred, seen)
    films = refit(viewers, centred.T, seen.T)
    predicted = viewers @ films.T + average
    if sweep % 3 == 0:
        print(f"rmse_{sweep}", np.sqrt(np.mean((predicted - ratings)[seen] ** 2)))

unseen = np.where(seen, -np.inf, predicted)
for viewer, film in enumerate(unseen.argmax(axis=1)):
    print(f"viewer_{viewer}_pick", film)
    print(f"viewer_{viewer}_rating", predicted[viewer, film])

unit = films / np.linalg.norm(films, axis=1, keepdims=True)
for film in range(1, 4):
    print(f"similarity_0_{film}", unit[0] @ unit[film])
