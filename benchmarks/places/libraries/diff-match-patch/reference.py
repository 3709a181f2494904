from diff_match_patch import diff_match_patch


def show(label, value):
    if isinstance(value, (list, tuple)):
        for i, v in enumerate(value):
            show(f"{label}.{i}", v)
    else:
        print(label, repr(value))


dmp = diff_match_patch()
dmp.Diff_Timeout = 0
pairs = [
    ["The quick brown fox jumps over the lazy dog.", "That quick red fox leaped over a lazy old dog!"],
    ["Rain is expected on Monday, with light winds later.", "Snow is not expected on Sunday, with strong winds early."],
    ["alpha beta gamma delta epsilon zeta", "beta gamma and delta upsilon zeta eta"],
]
for i, (a, b) in enumerate(pairs):
    d = dmp.diff_main(a, b)
    show(f"raw{i}", [len(d), dmp.diff_levenshtein(d), dmp.diff_xIndex(d, 20)])
    dmp.diff_cleanupSemantic(d)
    show(f"semantic{i}", [op * len(text) if op else len(text) for op, text in d])
    show(f"common{i}", [dmp.diff_commonPrefix(a, b), dmp.diff_commonSuffix(a, b)])
    show(f"match{i}", [dmp.match_main(a, b[5:15], 3), dmp.match_main(b, a[20:30], 25)])
    patches = dmp.patch_make(a, b)
    show(f"patch{i}", [[p.start1, p.start2, p.length1, p.length2] for p in patches])
    text, applied = dmp.patch_apply(patches, "Note: " + a.replace("o", "0", 1))
    show(f"applied{i}", [len(text), sum(applied)])
