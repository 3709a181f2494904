def spread(xs):
    s = sorted(xs)
    return s[-1] * 1.0371 + len(s)
for xs in ([3.1731, 9.2713, 5.5519], [7.7713, 1.2391, 4.0093]):
    print(spread(xs))
