const SYLLABLES = ["ar", "be", "cor", "di", "el", "fo", "gan", "hy", "is", "ko", "lu"];
const CLASSES = "OBAFGKM";
const SECTORS = ["rim:4:9", "core:0:1", "veil:12:3", "spur:7:7"];

function fnv1a(text) {
  let h = 2166136261;
  for (const byte of Buffer.from(text)) {
    h ^= byte;
    h = (h * 16777619) >>> 0;
  }
  return h;
}

function star(sector) {
  const seed = fnv1a(sector);
  let name = "";
  let rest = seed;
  for (let i = 0; i < 3; i++) {
    name += SYLLABLES[rest % SYLLABLES.length];
    rest = Math.floor(rest / SYLLABLES.length);
  }
  const mass = 0.3 + (2.2 * (seed & 0xffff)) / 65536;
  return [name[0].toUpperCase() + name.slice(1), CLASSES[rest % 7], mass];
}

for (const sector of SECTORS) {
  const [name, kind, mass] = star(sector);
  console.log(`${sector} star:`, name, kind);
  console.log(`${sector} luminosity:`, mass ** 3.5);
}
