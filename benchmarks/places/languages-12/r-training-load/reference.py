"""Training load of a runner: session impulse, fitness, fatigue and weekly strain."""
import math
import statistics

REST_HR, MAX_HR = 47, 191
DURATION = [50, 0, 65, 40, 0, 95, 35, 55, 45, 70, 0, 40, 110, 30,
            60, 50, 75, 0, 45, 125, 40, 35, 0, 40, 25, 0, 20, 0]
HEART_RATE = [142, 0, 161, 133, 0, 146, 124, 144, 168, 149, 0, 131, 148, 122,
              147, 171, 152, 0, 135, 151, 126, 138, 0, 164, 128, 0, 155, 0]


def impulse(minutes, heart_rate):
    reserve = max(0.0, (heart_rate - REST_HR) / (MAX_HR - REST_HR))
    return minutes * reserve * 0.64 * math.exp(1.92 * reserve)


def accumulate(loads, days, start):
    level, history = start, []
    for load in loads:
        level = level * math.exp(-1 / days) + load
        history.append(level)
    return history


def weekly(loads):
    for first in range(0, len(loads), 7):
        week = loads[first:first + 7]
        monotony = statistics.fmean(week) / statistics.stdev(week)
        yield sum(week), monotony, sum(week) * monotony


def workload_ratios(loads):
    return [statistics.fmean(loads[end - 7:end]) / statistics.fmean(loads[end - 21:end])
            for end in range(21, len(loads) + 1)]


loads = [impulse(m, h) for m, h in zip(DURATION, HEART_RATE)]
fitness, fatigue = accumulate(loads, 42, 2100.0), accumulate(loads, 7, 380.0)
form = [480 + 0.11 * a - 0.23 * b for a, b in zip(fitness, fatigue)]
for number, (total, monotony, strain) in enumerate(weekly(loads), 1):
    print(f"week{number} load {total:.10g}")
    print(f"week{number} monotony {monotony:.10g}")
    print(f"week{number} strain {strain:.10g}")
ratios = workload_ratios(loads)
hardest = sorted(loads, reverse=True)[:4]
print(f"race_day_form {form[-1]:.10g}")
print(f"lowest_form {min(form):.10g}")
print(f"lowest_form_day {form.index(min(form)) + 1}")
print(f"peak_ratio {max(ratios):.10g}")
print(f"final_ratio {ratios[-1]:.10g}")
print(f"hardest_share {sum(hardest) / sum(loads):.10g}")
