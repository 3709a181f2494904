const MESSAGES = [
  ["Lisbon", "Ship delayed. Cargo undamaged. Send instructions immediately."],
  ["Bergen", "Arriving Thursday with grandmother."],
  ["Lisbon", "Sell cork. Hold sardines."],
];
const RATES = { Lisbon: 0.37, Bergen: 0.29 };
const MINIMUM_WORDS = 6;

function toWire(text) {
  text = text.toUpperCase();
  text = text.replace(".", " STOP");
  return text.trim().split(/\s+/);
}

function chargeable(words) {
  const units = words.reduce((n, w) => n + Math.ceil(w.length / 10), 0);
  return Math.max(units, MINIMUM_WORDS);
}

let takings = 0;
MESSAGES.forEach(([city, text], i) => {
  const words = toWire(text);
  const units = chargeable(words);
  takings += units * RATES[city];
  console.log(`wire ${i + 1}:`, words.join(" "));
  console.log(`units ${i + 1}:`, units);
});
console.log("takings:", takings);
