SCRIPT = """\
KEEPER: The lamp is out and the tide is turning
NIECE: I brought three things: oil, a wick and your supper
KEEPER: Then climb
PILOT: Hear me: the bar has moved and no chart shows it
NIECE: We know it well enough
PILOT: Light it by 9:30 or I anchor outside"""
WORDS_PER_SECOND = 2.3


def parse(script):
    parts = {}
    for line in script.splitlines():
        speaker, speech = line.split(":", 1)
        parts.setdefault(speaker, []).append(speech.split())
    return parts


parts = parse(SCRIPT)
running = 0
for speaker, speeches in parts.items():
    words = sum(len(s) for s in speeches)
    running += words / WORDS_PER_SECOND + 0.8 * len(speeches)
    print(f"{speaker} words:", words)
    print(f"{speaker} cues:", " / ".join(s[-1] for s in speeches))
print("running seconds:", running)
