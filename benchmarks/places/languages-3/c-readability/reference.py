"""Readability scores of short passages."""
import math
import re

PASSAGES = {
    "story": "The little boat drifted away. Nobody saw it leave! Was the rope "
             "too old? Every evening Anna waited by the stone table, hoping quietly.",
    "manual": "Disconnect the battery before opening the enclosure. Inspect each "
              "cable for visible damage. Replace any unreliable component immediately.",
    "essay": "Ordinary people rarely agree about economic policy. Yet a simple "
             "example can change the whole debate. Ideas travel slowly. Evidence "
             "accumulates, and eventually opinion follows.",
}


def syllables(word):
    word = word.lower()
    count = len(re.findall(r"[aeiouy]+", word))
    if word.endswith("e") and not word.endswith("le"):
        count -= 1
    return max(count, 1)


def scores(text):
    words = re.findall(r"[A-Za-z]+", text)
    sentences = sum(text.count(mark) for mark in ".!?")
    counts = [syllables(w) for w in words]
    hard = sum(c >= 3 for c in counts)
    per_sentence = len(words) / sentences
    per_word = sum(counts) / len(words)
    letters = sum(map(len, words))
    return {
        "words": len(words),
        "syllables": sum(counts),
        "longest": max(words, key=len),
        "ease": 206.835 - 1.015 * per_sentence - 84.6 * per_word,
        "fog": 0.4 * (per_sentence + 100 * hard / len(words)),
        "smog": 1.043 * math.sqrt(hard * 30 / sentences) + 3.1291,
        "ari": math.ceil(4.71 * letters / len(words) + 0.5 * per_sentence - 21.43),
    }


for title, text in PASSAGES.items():
    for key, value in scores(text).items():
        shown = f"{value:.3f}" if isinstance(value, float) else value
        print(f"{title} {key}: {shown}")
