REPORTS = {
    "chief": ["tech", "sales", "legal"],
    "tech": ["platform", "apps"],
    "sales": ["retail"],
    "platform": ["ops", "data"],
    "legal": [], "apps": [], "retail": [], "ops": [], "data": [],
}
SALARY = {
    "chief": 190, "tech": 150, "sales": 130, "legal": 120, "platform": 115,
    "apps": 95, "retail": 70, "ops": 88, "data": 99,
}
MANAGER_BONUS = 0.15


def team_cost(role):
    reports = REPORTS[role]
    if not reports:
        return SALARY[role]
    return SALARY[role] * (1 + MANAGER_BONUS) + sum(team_cost(r) for r in reports)


def headcount(role):
    return 1 + sum(headcount(r) for r in REPORTS[role])


for role in ("chief", "tech", "sales"):
    print(f"{role}: people {headcount(role)} cost {team_cost(role):.2f}")
print("base payroll:", sum(SALARY.values()))
