import math
from collections import Counter

TRAINING = [
    ("spam", "win cash now"), ("spam", "cheap cash offer now"), ("spam", "win a free offer"),
    ("ham", "meeting at noon"), ("ham", "lunch at noon today"), ("ham", "project meeting notes"),
    ("ham", "free for lunch now"),
]
MESSAGES = ["free cash today", "project lunch now", "win meeting offer"]

counts = {"spam": Counter(), "ham": Counter()}
documents = Counter()
for label, text in TRAINING:
    documents[label] += 1
    counts[label].update(text.split())
vocabulary = set(counts["spam"]) | set(counts["ham"])


def log_score(label, text):
    total = sum(counts[label].values())
    score = math.log(documents[label] / len(TRAINING))
    for word in text.split():
        smoothed = counts[label][word] + 1
        score += math.log(smoothed / (total + len(vocabulary)))
    return score


print("vocabulary:", len(vocabulary))
for text in MESSAGES:
    odds = log_score("spam", text) - log_score("ham", text)
    print(f"{text}: {1 / (1 + math.exp(-odds)):.4f}")
