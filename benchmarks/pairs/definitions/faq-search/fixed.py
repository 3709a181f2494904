"""Score help articles against the questions people typed."""

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

ARTICLES = [
    "How to reset a forgotten password",
    "Change the delivery address of an order",
    "Return a damaged item and get a refund",
    "Track an order that is 3 days late",
    "Add a gift card to your account",
    "Close your account and delete your data",
]
QUESTIONS = [
    "I need a refund for a late order",
    "reset the password of my account",
    "gift card delivery takes 3 days",
]

vectorizer = TfidfVectorizer(sublinear_tf=True, smooth_idf=False, token_pattern=r"\w+")
index = vectorizer.fit_transform(ARTICLES)
scores = cosine_similarity(vectorizer.transform(QUESTIONS), index)

for number, row in enumerate(scores, start=1):
    cells = " ".join(f"{score:.6f}" for score in row)
    print(f"question {number}: {cells} best {row.argmax() + 1}")
