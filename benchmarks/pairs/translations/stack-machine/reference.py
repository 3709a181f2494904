PROGRAMS = [
    ("area", "w h *"),
    ("border", "w h + 2 *"),
    ("inner", "w 4 - h 4 - *"),
    ("tiles", "w 6 / h 6 / *"),
    ("offcut", "w 6 %"),
    ("posts", "w h + 2 * 4 +"),
]
VARIABLES = {"w": 47, "h": 26}


def apply(op, left, right):
    if op == "+":
        return left + right
    if op == "-":
        return left - right
    if op == "*":
        return left * right
    if op == "/":
        return left // right
    return left % right


def evaluate(source):
    stack = []
    for token in source.split():
        if token in VARIABLES:
            stack.append(VARIABLES[token])
        elif token.isdigit():
            stack.append(int(token))
        else:
            right = stack.pop()
            left = stack.pop()
            stack.append(apply(token, left, right))
    return stack.pop()


for name, source in PROGRAMS:
    print(name, evaluate(source))
