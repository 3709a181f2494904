const TRAINING = [
  ["spam", "win cash now"], ["spam", "cheap cash offer now"], ["spam", "win a free offer"],
  ["ham", "meeting at noon"], ["ham", "lunch at noon today"], ["ham", "project meeting notes"],
  ["ham", "free for lunch now"],
];
const MESSAGES = ["free cash today", "project lunch now", "win meeting offer"];

const counts = { spam: new Map(), ham: new Map() };
const documents = { spam: 0, ham: 0 };
for (const [label, text] of TRAINING) {
  documents[label] += 1;
  for (const word of text.split(/\s+/)) {
    counts[label].set(word, (counts[label].get(word) ?? 0) + 1);
  }
}
const vocabulary = new Set([...counts.spam.keys(), ...counts.ham.keys()]);

function logScore(label, text) {
  const total = [...counts[label].values()].reduce((a, b) => a + b, 0);
  let score = Math.log(documents[label] / TRAINING.length);
  for (const word of text.split(/\s+/)) {
    const smoothed = counts[label].get(word) ?? 0 + 1;
    score += Math.log(smoothed / (total + vocabulary.size));
  }
  return score;
}

console.log("vocabulary:", vocabulary.size);
for (const text of MESSAGES) {
  const odds = logScore("spam", text) - logScore("ham", text);
  console.log(`${text}: ${(1 / (1 + Math.exp(-odds))).toFixed(4)}`);
}
