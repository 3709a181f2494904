const mixbox = require("mixbox");

function show(label, value) {
  if (Array.isArray(value)) value.forEach((v, i) => show(`${label}.${i}`, v));
  else console.log(label, String(value));
}

const mixes = [
    [[0, 33, 133], [252, 211, 0], 0.5],
    [[255, 39, 2, 200], [7, 109, 22, 90], 0.3],
    [[78, 10, 66], [240, 235, 220], 0.85],
];
mixes.forEach(([a, b, t], i) => {
  const fa = a.map((v) => v / 255), fb = b.map((v) => v / 255);
  show(`lerp${i}`, mixbox.lerp(a, b, t));
  show(`float${i}`, mixbox.lerpFloat(fa, fb, t));
  show(`linear${i}`, mixbox.lerpLinearFloat(fa, fb, t));
  const za = mixbox.rgbToLatent(a), zb = mixbox.linearFloatRgbToLatent(fb);
  show(`latent${i}`, za);
  const z = za.map((p, k) => 0.4 * p + 0.6 * zb[k]);
  show(`blend${i}`, mixbox.latentToRgb(z));
  show(`blend_float${i}`, mixbox.latentToFloatRgb(z));
});
