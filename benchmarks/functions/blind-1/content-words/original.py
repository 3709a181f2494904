def content_density(tokens: list[str], stopwords: list[str]) -> float:
    """Share of the tokens that carry content."""
    if not tokens:
        return 0.0
    stop = {word.lower() for word in stopwords}
    content = [token for token in tokens if token.lower() not in stop]
    return len(content) / len(tokens)
