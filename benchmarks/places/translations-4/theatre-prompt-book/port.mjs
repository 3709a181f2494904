const SCRIPT = `KEEPER: The lamp is out and the tide is turning
NIECE: I brought three things: oil, a wick and your supper
KEEPER: Then climb
PILOT: Hear me: the bar has moved and no chart shows it
NIECE: We know it well enough
PILOT: Light it by 9:30 or I anchor outside`;
const WORDS_PER_SECOND = 2.3;

function parse(script) {
  const parts = new Map();
  for (const line of script.split("\n")) {
    const [speaker, speech] = line.split(":", 2);
    if (!parts.has(speaker)) parts.set(speaker, []);
    parts.get(speaker).push(speech.trim().split(/\s+/));
  }
  return parts;
}

const parts = parse(SCRIPT);
let running = 0;
for (const [speaker, speeches] of parts) {
  const words = speeches.reduce((n, s) => n + s.length, 0);
  running += words / WORDS_PER_SECOND + 0.8 * speeches.length;
  console.log(`${speaker} words:`, words);
  console.log(`${speaker} cues:`, speeches.map((s) => s.at(-1)).join(" / "));
}
console.log("running seconds:", running);
