function image(w, h, alpha) {
  const data = [];
  for (let y = 0; y < h; y++)
    for (let x = 0; x < w; x++)
      data.push((x * 11 + y * y) % 256, (40 + x * y + y * 7) % 256, (200 + x * x + y * 3) % 256,
        alpha ? 60 + (x * 9 + y * 5) % 190 : 255);
  return data;
}

import("thumbhash").then((lib) => {
  for (const [name, w, h, alpha] of [["wide", 20, 13, false], ["tall", 11, 18, true], ["square", 14, 14, false], ["strip", 25, 9, true]]) {
    const code = lib.rgbaToThumbHash(w, h, image(w, h, alpha));
    console.log(`${name}.length ${code.length}`);
    code.forEach((byte, i) => console.log(`${name}.byte${i} ${byte}`));
    console.log(`${name}.aspect ${lib.thumbHashToApproximateAspectRatio(code)}`);
    const average = lib.thumbHashToAverageRGBA(code);
    for (const channel of "rgba") console.log(`${name}.average.${channel} ${average[channel]}`);
  }
});
