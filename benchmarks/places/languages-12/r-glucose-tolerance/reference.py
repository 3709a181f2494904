"""Insulin sensitivity and secretion indices from oral glucose tolerance tests."""
import math
import statistics

MINUTES = [0, 30, 60, 90, 120, 180]
SUBJECTS = {
    "lean": ([86, 138, 121, 102, 91, 74], [5.2, 48.0, 41.5, 29.0, 20.4, 6.1], 68.0, 1.77),
    "impaired": ([104, 176, 198, 181, 158, 97], [13.8, 71.0, 104.0, 118.5, 96.0, 31.0], 93.0, 1.72),
    "diabetic": ([139, 214, 268, 281, 254, 188], [16.5, 29.0, 42.5, 49.0, 47.2, 33.0], 101.0, 1.69),
}


def area(values):
    return sum((MINUTES[i + 1] - MINUTES[i]) * (values[i] + values[i + 1]) / 2
               for i in range(len(values) - 1))


def excess_area(values):
    return area([max(v - values[0], 0) for v in values])


def matsuda(glucose, insulin):
    mean_g, mean_i = area(glucose[:5]) / 120, area(insulin[:5]) / 120
    return 10000 / math.sqrt(glucose[0] * insulin[0] * mean_g * mean_i)


def disposal_rate(glucose):
    top = glucose.index(max(glucose))
    times, logs = MINUTES[top:], [math.log(g) for g in glucose[top:]]
    t_bar, y_bar = statistics.fmean(times), statistics.fmean(logs)
    cross = sum((t - t_bar) * (y - y_bar) for t, y in zip(times, logs))
    return -100 * cross / sum((t - t_bar) ** 2 for t in times)


def indices(glucose, insulin, weight, height):
    early = (insulin[1] - insulin[0]) / (glucose[1] - glucose[0])
    bmi = weight / height ** 2
    return {
        "homa_ir": glucose[0] / 18.016 * insulin[0] / 22.5,
        "quicki": 1 / (math.log10(glucose[0]) + math.log10(insulin[0])),
        "excess_glucose": excess_area(glucose),
        "matsuda": matsuda(glucose, insulin),
        "disposition": early * matsuda(glucose, insulin),
        "stumvoll": 18.8 - 0.271 * bmi - 0.0052 * 6 * insulin[4] - 0.27 * glucose[3] / 18.016,
        "disposal_rate": disposal_rate(glucose),
        "glucose_cv": statistics.pstdev(glucose) / statistics.fmean(glucose),
    }


for name, record in SUBJECTS.items():
    for key, value in indices(*record).items():
        print(f"{name} {key} {value:.10g}")
