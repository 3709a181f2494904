"""Forward pass of one causal self-attention block, scored on the next token."""
import math

TOKENS = [3, 0, 4, 1, 1, 5, 2, 0]
VOCAB, WIDTH, HEADS = 6, 8, 2


def weights(rows, cols, seed):
    return [[((seed + 7 * r + 13 * c + 5 * r * c) % 23 - 11) / 20 for c in range(cols)] for r in range(rows)]


def matmul(a, b):
    return [[sum(x * y for x, y in zip(row, col)) for col in zip(*b)] for row in a]


def softmax(row):
    top = max(row)
    powers = [math.exp(x - top) for x in row]
    return [p / sum(powers) for p in powers]


def layer_norm(row):
    mean = sum(row) / len(row)
    variance = sum((x - mean) ** 2 for x in row) / len(row)
    return [(x - mean) / math.sqrt(variance + 1e-5) for x in row]


def position(t, c):
    angle = t / 100 ** (2 * (c // 2) / WIDTH)
    return math.cos(angle) if c % 2 else math.sin(angle)


def attend(x):
    q, k, v = (matmul(x, weights(WIDTH, WIDTH, seed)) for seed in (2, 9, 17))
    size = WIDTH // HEADS
    mixed, focus = [[] for _ in x], []
    for head in range(HEADS):
        cols = range(head * size, (head + 1) * size)
        peaks = 0.0
        for t in range(len(x)):
            share = softmax([sum(q[t][c] * k[s][c] for c in cols) / math.sqrt(size) for s in range(t + 1)])
            mixed[t] += [sum(p * v[s][c] for s, p in enumerate(share)) for c in cols]
            peaks += max(share)
        focus.append(peaks / len(x))
    return matmul(mixed, weights(WIDTH, WIDTH, 4)), focus


table = weights(VOCAB, WIDTH, 1)
x = [[table[token][c] + position(t, c) for c in range(WIDTH)] for t, token in enumerate(TOKENS[:-1])]
update, focus = attend([layer_norm(row) for row in x])
hidden = [layer_norm([a + b for a, b in zip(row, extra)]) for row, extra in zip(x, update)]
chances = [softmax(row) for row in matmul(hidden, list(zip(*table)))]
losses = [-math.log(row[token]) for row, token in zip(chances, TOKENS[1:])]
for head, value in enumerate(focus):
    print(f"head {head} focus: {value:.11f}")
for t, loss in enumerate(losses):
    print(f"step {t} loss: {loss:.11f}")
print(f"update norm: {math.sqrt(sum(u * u for row in update for u in row)):.10f}")
print(f"perplexity: {math.exp(sum(losses) / len(losses)):.10f}")
