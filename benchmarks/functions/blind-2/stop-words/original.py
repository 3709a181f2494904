def content_words(text, stop_words):
    words = [w for w in text.split(" ") if w]
    stop = set(stop_words)
    kept = [w for w in words if w not in stop]
    return {"words": kept, "removed": len(words) - len(kept)}
