from zxcvbn import zxcvbn

for number, text in enumerate(["M0nkey", "wertyu8", "abcdefq", "xkxkxk!"]):
    result = zxcvbn(text)
    print("text", number, "magnitude", f"{result['guesses_log10']:.9f}")
    print("text", number, "score", result["score"], "parts", len(result["sequence"]))
