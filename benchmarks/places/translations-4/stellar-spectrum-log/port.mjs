const STARS = [["HX-1", "B2Ve", 6.1], ["HX-2", "B8IIIe", 7.4], ["HX-3", "G2V", 8.2],
  ["HX-4", "M4Ve", 10.3], ["HX-5", "K5Ve", 9.6], ["HX-6", "A0V", 5.8],
  ["HX-7", "O9Ie", 6.9], ["HX-8", "K1III", 7.7]];
const EMISSION = /[IV]+e/g;

function exposure(magnitude, emission) {
  const seconds = 20 * 10 ** (0.4 * (magnitude - 6));
  return emission ? seconds * 1.8 : seconds;
}

function combined(magnitudes) {
  return -2.5 * Math.log10(magnitudes.reduce((t, m) => t + 10 ** (-0.4 * m), 0));
}

const targets = [];
let night = 0;
for (const [name, spectrum, magnitude] of STARS) {
  const emission = EMISSION.test(spectrum);
  night += exposure(magnitude, emission) + 45;
  if (emission) targets.push([name, magnitude]);
}
console.log("stars:", STARS.length);
console.log("emission targets:", targets.map(([n]) => n).join(" "));
console.log("target magnitude:", combined(targets.map(([, m]) => m)));
console.log("field magnitude:", combined(STARS.map((s) => s[2])));
console.log("minutes needed:", night / 60);
