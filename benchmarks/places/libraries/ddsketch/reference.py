from ddsketch import DDSketch, LogCollapsingHighestDenseDDSketch, LogCollapsingLowestDenseDDSketch


def report(name, sketch):
    print(f"{name}.count", repr(sketch.count))
    print(f"{name}.sum", repr(sketch.sum))
    for pct in [0, 5, 15, 25, 50, 75, 90, 99, 100]:
        print(f"{name}.p{pct}", repr(sketch.get_quantile_value(pct / 100)))


makers = [("plain", lambda: DDSketch(0.01)),
          ("lowest", lambda: LogCollapsingLowestDenseDDSketch(0.02, 1024)),
          ("highest", lambda: LogCollapsingHighestDenseDDSketch(0.03, 1024))]
for name, make in makers:
    a, b = make(), make()
    for i in range(120):
        k = (i * 37 + 50) % 101
        a.add((k - 20) * abs(k - 20) * 0.37, 1 + i % 3)
    for i in range(80):
        k = (i * 29 + 11) % 83
        b.add(0.05 + k * k * k * 0.013)
    report(f"{name}.a", a)
    report(f"{name}.b", b)
    a.merge(b)
    report(f"{name}.merged", a)
