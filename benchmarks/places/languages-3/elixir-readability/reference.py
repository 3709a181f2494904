"""Readability scores and vocabulary figures for three passages."""
import re
from collections import Counter

PASSAGES = [
    ("fable", "The little fox sat by the table. He saw a ripe grape! Could he take it? "
              "He made one brave leap, and he fell. The fox went home hungry."),
    ("manual", "Remove the filter before cleaning the machine. Rinse the filter in warm water, "
               "then dry it carefully. Never operate the machine without a suitable filter."),
    ("contract", "The supplier accepts liability for every defective article delivered under "
                 "this agreement. Any variation of the agreement requires written authority; "
                 "the customer's remedies are otherwise unaffected."),
]


def syllables(word):
    count = len(re.findall(r"[aeiouy]+", word))
    if word.endswith("e") and not word.endswith("le"):
        count -= 1
    return max(count, 1)


def analyse(text):
    sentences = [s for s in re.split(r"[.!?]", text) if s]
    words = re.findall(r"[a-z']+", text.lower())
    counts = [syllables(w) for w in words]
    per_sentence = len(words) / len(sentences)
    per_word = sum(counts) / len(words)
    hard = sum(1 for c in counts if c >= 3)
    ease = 206.835 - 1.015 * per_sentence - 84.6 * per_word
    fog = 0.4 * (per_sentence + 100 * hard / len(words))
    return words, len(sentences), ease, fog


vocabulary = Counter()
for name, text in PASSAGES:
    words, sentences, ease, fog = analyse(text)
    vocabulary.update(words)
    print(f"{name} size: {len(words)} words, {sentences} sentences")
    print(f"{name} ease: {ease:.2f}")
    print(f"{name} fog: {fog:.2f}")
    print(f"{name} longest: {max(words, key=len)}")
common = sorted(vocabulary.items(), key=lambda kv: (-kv[1], kv[0]))[:5]
for word, n in common:
    print(f"common {word}: {n}")
print(f"used once: {sum(1 for n in vocabulary.values() if n == 1)}")
