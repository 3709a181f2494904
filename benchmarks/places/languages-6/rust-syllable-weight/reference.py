"""Syllabify Latin-like words, weigh the syllables and place the stress."""
from collections import Counter

TEXT = ("arma wirumkwe kanō troiae kwī prīmus ab ōrīs ītaliam fātō profugus lāwīnia wēnit "
        "lītora multum ille et terrīs jaktātus altō superum saewae memorem jūnōnis īram "
        "tenebrae patris kastra templum aurōra moenia impleō kōnstantia")
SHORT, LONG = "aeiou", "āēīōū"
DIPHTHONGS = ("ae", "au", "oe")
SONORITY = {**dict.fromkeys("ptkbdg", 1), **dict.fromkeys("fs", 2),
            **dict.fromkeys("mn", 3), **dict.fromkeys("lr", 4), **dict.fromkeys("jw", 5)}


def nuclei(word):
    spans, i = [], 0
    while i < len(word):
        size = 2 if word[i:i + 2] in DIPHTHONGS else 1
        if word[i] in SHORT + LONG:
            spans.append((i, i + size))
        i += size
    return spans


def onset_size(cluster):
    if len(cluster) >= 2 and SONORITY[cluster[-1]] - SONORITY[cluster[-2]] >= 3:
        return 2
    return min(len(cluster), 1)


def weights(word):
    spans, result = nuclei(word), []
    for k, (start, end) in enumerate(spans):
        last = k == len(spans) - 1
        cluster = word[end:] if last else word[end:spans[k + 1][0]]
        coda = len(cluster) - (0 if last else onset_size(cluster))
        result.append((2 if end - start == 2 or word[start] in LONG else 1) + min(coda, 1))
    return result


def stress_from_end(morae):
    if len(morae) <= 2:
        return len(morae)
    return 2 if morae[-2] > 1 else 3


words = TEXT.split()
scanned = [weights(w) for w in words]
syllables = sum(map(len, scanned))
print("syllables", syllables)
print("morae", sum(map(sum, scanned)))
print(f"letters_per_syllable {sum(map(len, words)) / syllables:.10f}")
stresses = Counter(stress_from_end(m) for m in scanned)
for place, label in enumerate(("final", "penult", "antepenult"), 1):
    print(f"stress_{label}", stresses[place])
for weight, label in enumerate(("light", "heavy", "superheavy"), 1):
    print(label, sum(m.count(weight) for m in scanned))
contrast = [abs(a - b) / ((a + b) / 2) for m in scanned for a, b in zip(m, m[1:])]
print(f"variability {100 * sum(contrast) / len(contrast):.10f}")
