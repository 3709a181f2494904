"""Choose next year's crop for each field from its history and the farm's area limits."""

# family, margin per hectare, years of break wanted, nitrogen left behind, most hectares
CROPS = {
    "wheat": ("cereal", 820, 1, -20, 45),
    "barley": ("cereal", 640, 1, -10, 40),
    "rape": ("brassica", 760, 4, 15, 30),
    "kale": ("brassica", 410, 3, 5, 20),
    "beans": ("legume", 480, 5, 55, 35),
    "beet": ("root", 990, 3, -35, 26),
}
# name, hectares, crops from oldest to newest
FIELDS = [
    ("church", 18, "wheat rape wheat barley beans"),
    ("longacre", 26, "beet wheat beans wheat rape"),
    ("marl", 12, "rape wheat beet barley wheat"),
    ("ninepins", 18, "beans wheat kale barley beet"),
    ("pond", 9, "barley beans wheat beet barley"),
    ("top", 22, "wheat beet barley rape wheat"),
]


def years_since(history, family):
    for age, crop in enumerate(reversed(history), 1):
        if CROPS[crop][0] == family:
            return age
    return 9


def soil_nitrogen(history):
    credit = 0
    for crop in history:
        credit = credit // 2 + CROPS[crop][3]
    return credit


def margin(history, crop):
    family, base, wanted, _, _ = CROPS[crop]
    short = max(0, wanted + 1 - years_since(history, family))
    value = base * (100 - 12 * short) // 100
    if family != "legume":
        value += 3 * soil_nitrogen(history)
    return value - 25 * history[-3:].count(crop)


def plan():
    used, chosen = {}, []
    for name, area, text in sorted(FIELDS, key=lambda f: (-f[1], f[0])):
        history = text.split()
        allowed = [c for c in sorted(CROPS) if used.get(c, 0) + area <= CROPS[c][4]]
        crop = max(allowed, key=lambda c: margin(history, c))
        used[crop] = used.get(crop, 0) + area
        chosen.append((name, area * margin(history, crop), soil_nitrogen(history + [crop])))
    return used, chosen


used, chosen = plan()
for name, income, nitrogen in sorted(chosen):
    print(name, "income", income)
    print(name, "nitrogen", nitrogen)
for crop in sorted(CROPS):
    print(crop, "hectares", used.get(crop, 0))
print("farm income", sum(income for _, income, _ in chosen))
