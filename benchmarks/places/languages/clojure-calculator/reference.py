PROGRAMS = ["3 4 + 12 * 5 -", "7 19 - 5 %", "9 dup * 4 swap - 3 +", "100 7 / 6 2 - *"]


def execute(stack, token):
    if token == "dup":
        return stack + [stack[-1]]
    if token.isdigit():
        return stack + [int(token)]
    *below, a, b = stack
    if token == "swap":
        return below + [b, a]
    if token == "+":
        return below + [a + b]
    if token == "-":
        return below + [a - b]
    if token == "*":
        return below + [a * b]
    return below + [a // b if token == "/" else a % b]


checksum = 0
for number, program in enumerate(PROGRAMS, 1):
    stack = []
    for token in program.split():
        stack = execute(stack, token)
    print(f"result_{number}", stack[-1])
    checksum = checksum * 31 + abs(stack[-1])
print("checksum", checksum)
