import simplestatistics as ss


def show(label, value):
    if isinstance(value, (list, tuple)):
        for i, v in enumerate(value):
            show(f"{label}.{i}", v)
    else:
        print(label, repr(float(value)))


# The library changes its argument lists in place, so each call gets a copy.
samples = [
    [[2.5, 3.75, 1.25, 9.5, 4.0, 6.125, 7.25], [1.5, 4.25, 0.5, 8.0, 5.5, 5.75, 9.0]],
    [[12.0, 15.5, 11.25, 19.0, 30.5, 14.0, 13.5, 22.75], [7.0, 6.5, 9.25, 4.0, 1.5, 6.0, 8.5, 2.25]],
]
for i, (x, y) in enumerate(samples):
    show(f"range{i}", [ss.min(x[:]), ss.max(x[:]), ss.sum(x[:])])
    show(f"centre{i}", [ss.mean(x[:]), ss.median(x[:]), ss.geometric_mean(x[:]), ss.harmonic_mean(x[:])])
    show(f"variance{i}", [ss.variance(x[:]), ss.variance(x[:], sample=False)])
    show(f"deviation{i}", [ss.standard_deviation(x[:]), ss.standard_deviation(x[:], sample=False)])
    show(f"paired{i}", [ss.covariance(x[:], y[:])])
    show(f"regression{i}", ss.linear_regression(x[:], y[:], decimals=15))
    show(f"add_to_mean{i}", ss.add_to_mean(x[0], 7, y[0], decimals=15))
show("erf", [ss.error_function(v, decimals=15) for v in (-1.2, 0.3, 2.1)])
show("factorial", [ss.factorial(n) for n in (5, 12)])
