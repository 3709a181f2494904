"""Forecast next week's helpdesk calls with Holt-Winters and staff them with Erlang C."""

import math
from pathlib import Path

ALPHA, BETA, GAMMA = 0.25, 0.04, 0.2
DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
PEAK_HOUR_SHARE = 0.13
HANDLE_SECONDS = 340
ANSWER_SECONDS = 20
TARGET = 0.8

calls = [int(word) for word in Path("daily_calls.txt").read_text().split()]

level = sum(calls[:7]) / 7
trend = (sum(calls[7:14]) - sum(calls[:7])) / 49
season = [count / level for count in calls[:7]]
errors = []
for day in range(7, len(calls)):
    count, index = calls[day], season[day % 7]
    errors.append(abs(count - (level + trend) * index) / count)
    previous = level
    level = ALPHA * count / index + (1 - ALPHA) * (level + trend)
    trend = BETA * (level - previous) + (1 - BETA) * trend
    season[day % 7] = GAMMA * count / level + (1 - GAMMA) * index


def service_level(agents, load):
    queued = load**agents / math.factorial(agents) * agents / (agents - load)
    served = sum(load**k / math.factorial(k) for k in range(agents))
    wait_probability = queued / (served + queued)
    return 1 - wait_probability * math.exp(-(agents - load) * ANSWER_SECONDS / HANDLE_SECONDS)


print("level", level)
print("trend", trend)
print("mape", sum(errors) / len(errors))
for ahead in range(1, 8):
    weekday = (len(calls) + ahead - 1) % 7
    forecast = (level + ahead * trend) * season[weekday]
    load = forecast * PEAK_HOUR_SHARE * HANDLE_SECONDS / 3600
    agents = math.floor(load) + 1
    while service_level(agents, load) < TARGET:
        agents += 1
    print(f"{DAYS[weekday]}_calls", forecast)
    print(f"{DAYS[weekday]}_agents", agents)
    print(f"{DAYS[weekday]}_service_level", service_level(agents, load))
