"""Readability scores for three short passages."""
import math
import re

PASSAGES = {
    "story": "The little boat drifted by the mill.  Nobody saw it go! "
             "Was the rope cut, or did it simply come loose? We never found out.",
    "manual": "Disconnect the battery before you remove the cover.  Inspect every "
              "terminal for corrosion. Replace any damaged cable immediately.",
    "legal": "The tenant shall indemnify the owner against all liability arising "
             "from negligence.  Termination requires reasonable notice, in writing.",
}


def syllables(word):
    count = 0
    previous = False
    for ch in word:
        vowel = ch in "aeiouy"
        if vowel and not previous:
            count += 1
        previous = vowel
    if word.endswith("e") and not word.endswith("le"):
        count -= 1
    return max(count, 1)


def analyse(text):
    words = [w.strip(".,!?").lower() for w in text.split()]
    sentences = len(re.findall(r"[.!?]+", text))
    counts = [syllables(w) for w in words]
    hard = sum(1 for c in counts if c >= 3)
    letters = sum(len(w) for w in words)
    per_sentence = len(words) / sentences
    per_word = sum(counts) / len(words)
    return {
        "words": len(words),
        "syllables": sum(counts),
        "ease": 206.835 - 1.015 * per_sentence - 84.6 * per_word,
        "fog": 0.4 * (per_sentence + 100 * hard / len(words)),
        "smog": 1.043 * math.sqrt(hard * 30 / sentences) + 3.1291,
        "ari": 4.71 * letters / len(words) + 0.5 * per_sentence - 21.43,
    }


for name, text in PASSAGES.items():
    result = analyse(text)
    print(f"{name} words: {result['words']}")
    print(f"{name} syllables: {result['syllables']}")
    for key in ("ease", "fog", "smog", "ari"):
        print(f"{name} {key}: {result[key]:.3f}")
