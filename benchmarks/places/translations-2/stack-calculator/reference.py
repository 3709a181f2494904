import operator

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
PROGRAMS = {
    "area": "w h *",
    "perimeter": "w h + 2 *",
    "aspect": "w h /",
    "inner": "w m 2 * - h m 2 * - *",
    "border share": "w h + m * 2 * w h * /",
}


def evaluate(source, variables):
    stack = []
    deepest = 0
    for token in source.split():
        if token in OPERATORS:
            right = stack.pop()
            left = stack.pop()
            stack.append(OPERATORS[token](left, right))
        elif token in variables:
            stack.append(variables[token])
        else:
            stack.append(float(token))
        deepest = max(deepest, len(stack))
    return stack[0], deepest


for name, source in PROGRAMS.items():
    value, depth = evaluate(source, {"w": 29.7, "h": 21.0, "m": 1.5})
    print(f"{name}: {value:.3f} depth {depth}")
