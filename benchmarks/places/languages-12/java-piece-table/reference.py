"""A text editor's piece table, with undo."""

ORIGINAL = "The boiler room is locked.\nAsk the porter for the key.\nReturn it by noon.\n"
# position, characters removed, text inserted; None undoes the last edit
EDITS = [
    (4, 6, "plant"), (25, 0, " Knock first."), (47, 6, "night warden"), (0, 4, ""), None,
    (18, 14, "open.\nWalk in"), (60, 9, ""), (2, 30, "x"), None, (73, 0, "\n\nThank you"),
]


def length(pieces):
    return sum(size for _, size in pieces)


def window(pieces, lo, hi):
    kept, at = [], 0
    for start, size in pieces:
        first, last = max(lo, at), min(hi, at + size)
        if first < last:
            kept.append((start + first - at, last - first))
        at += size
    return kept


def replay(edits):
    store, history = ORIGINAL, [[(0, len(ORIGINAL))]]
    for edit in edits:
        if edit is None:
            history.pop()
            continue
        at, removed, text = edit
        pieces = history[-1]
        added = [(len(store), len(text))] if text else []
        history.append(window(pieces, 0, at) + added + window(pieces, at + removed, length(pieces)))
        store += text
    return store, history[-1]


def fingerprint(text):
    value = 0
    for ch in text:
        value = (value * 131 + ord(ch)) % 1000003
    return value


def main():
    for name, count in [("early", 3), ("later", 7), ("final", len(EDITS))]:
        store, pieces = replay(EDITS[:count])
        text = "".join(store[start:start + size] for start, size in pieces)
        lines = text.split("\n")
        print(f"{name} pieces: {len(pieces)}")
        print(f"{name} length: {length(pieces)}")
        print(f"{name} lines: {len(lines)}")
        print(f"{name} longest line: {max(map(len, lines))}")
        print(f"{name} fingerprint: {fingerprint(text)}")
        print(f"{name} dead share: {1 - len(text) / len(store):#.12g}")


main()
