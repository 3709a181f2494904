import numpy as np

CLASSES = ["cat", "dog", "fox"]
actual = np.array([0, 0, 1, 2, 1, 0, 2, 2, 1, 0, 1, 2, 0, 1, 0])
predicted = np.array([0, 1, 1, 2, 1, 0, 0, 2, 2, 0, 1, 2, 0, 1, 1])


def confusion(truth, guess, k):
    matrix = np.zeros((k, k), dtype=int)
    for t, g in zip(truth, guess):
        matrix[t, g] += 1
    return matrix


matrix = confusion(actual, predicted, len(CLASSES))
hits = np.diag(matrix)
precision = hits / matrix.sum(axis=0)
recall = hits / matrix.sum(axis=1)
f1 = 2 * precision * recall / (precision + recall)
print(f"accuracy: {np.mean(actual == predicted):.3f}")
for i, name in enumerate(CLASSES):
    print(f"{name}: precision {precision[i]:.3f} recall {recall[i]:.3f}")
print(f"macro f1: {f1.mean():.3f}")
