SECTIONS = ["approach", "throat", "bay", "main", "loop", "yard"]
ROUTES = {"express": ["approach", "main"], "local": ["throat", "bay"],
          "goods": ["throat", "loop", "yard"], "shunt": ["yard"]}
EVENTS = [("set", "express"), ("set", "local"), ("set", "goods"), ("clear", "local"),
          ("set", "goods"), ("set", "shunt"), ("clear", "express")]


def mask_of(route):
    mask = 0
    for section in ROUTES[route]:
        mask |= 1 << SECTIONS.index(section)
    return mask


locked = refused = 0
for step, (action, route) in enumerate(EVENTS, 1):
    mask = mask_of(route)
    if action == "clear":
        locked &= ~mask
        outcome = "released"
    elif locked & mask == 0:
        locked |= mask
        outcome = "green"
    else:
        refused += 1
        outcome = "held"
    print(f"step {step}:", route, outcome, format(locked, "06b"))
print("refusal rate:", refused / len(EVENTS))
