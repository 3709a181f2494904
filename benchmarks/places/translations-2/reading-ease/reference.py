import re

PASSAGES = {
    "notice": "The pool is shut today. Please come back next week.",
    "manual": "Disconnect the supply.  Remove the cover carefully.  Inspect every terminal for corrosion.",
    "story": "Rain fell all night.  By morning the river had covered the lower meadow.",
}


def syllables(word):
    groups = re.findall(r"[aeiouy]+", word.lower())
    return max(1, len(groups))


def analyse(text):
    words = text.split()
    sentences = len(re.findall(r"[.!?]", text))
    beats = sum(syllables(w) for w in words)
    score = 206.835 - 1.015 * len(words) / sentences - 84.6 * beats / len(words)
    return len(words), sentences, score


for title, text in PASSAGES.items():
    words, sentences, score = analyse(text)
    print(f"{title}: words {words} sentences {sentences} ease {score:.1f}")
