def bracket_depth(text):
    closer = {"(": ")", "[": "]", "{": "}"}
    stack, deepest = [], 0
    for c in text:
        if c in closer:
            stack.append(closer[c])
            deepest = max(deepest, len(stack))
        elif c in ")]}":
            if not stack or stack.pop() != c:
                return -1
    return -1 if stack else deepest
