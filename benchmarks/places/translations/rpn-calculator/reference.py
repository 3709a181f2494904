PROGRAMS = ["3 4 + 2 *", "5 dup * 7 +", "20 6 - 3 *", "9 2 max 40 + 6 /", "2 3 4 * + 5 -"]


def evaluate(source):
    stack = []
    deepest = 0
    for token in source.split():
        if token.isdigit():
            stack.append(int(token))
        elif token == "dup":
            stack.append(stack[-1])
        else:
            right = stack.pop()
            left = stack.pop()
            if token == "+":
                stack.append(left + right)
            elif token == "-":
                stack.append(left - right)
            elif token == "*":
                stack.append(left * right)
            elif token == "/":
                stack.append(left // right)
            else:
                stack.append(max(left, right))
        deepest = max(deepest, len(stack))
    return stack[0], deepest


for number, source in enumerate(PROGRAMS, 1):
    value, depth = evaluate(source)
    print(f"program {number} value {value} depth {depth}")
