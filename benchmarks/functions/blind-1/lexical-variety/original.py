import re


def lexical_variety(text):
    words = re.findall(r"\w+", text.lower())
    if not words:
        return {"words": 0, "distinct": 0, "ratio": 0.0}
    distinct = len(set(words))
    return {"words": len(words), "distinct": distinct, "ratio": distinct / len(words)}
