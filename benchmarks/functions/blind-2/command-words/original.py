def split_command(line):
    words, current = [], ""
    quoted = started = False
    for ch in line + " ":
        if ch == '"':
            quoted, started = not quoted, True
        elif ch in " \t" and not quoted:
            if started:
                words.append(current)
            current, started = "", False
        else:
            current, started = current + ch, True
    if quoted:
        raise ValueError("unclosed quote")
    return words
