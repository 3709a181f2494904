const TEXTS = {
  lintel: "PAX INTRANTIBUS SALUS EXEUNTIBUS",
  plinth: "𐌰𐍄𐍄𐌰 𐌿𐌽𐍃𐌰𐍂 𐌸𐌿 𐌹𐌽 𐌷𐌹𐌼𐌹𐌽𐌰𐌼",
  sundial: "ΓΝΩΘΙ ΚΑΙΡΟΝ",
};
const LINE_GLYPHS = 17;
const PRICE = 4.37;

function glyphs(word) {
  return word.length;
}

function setLines(text) {
  const widths = [];
  for (const word of text.split(" ")) {
    const size = glyphs(word);
    if (widths.length && widths.at(-1) + 1 + size <= LINE_GLYPHS) {
      widths[widths.length - 1] += 1 + size;
    } else {
      widths.push(size);
    }
  }
  return widths;
}

for (const [stone, text] of Object.entries(TEXTS)) {
  const widths = setLines(text);
  const cuts = text.split(" ").reduce((n, w) => n + glyphs(w), 0);
  console.log(`${stone} lines:`, widths.join(" "));
  console.log(`${stone} price:`, cuts * PRICE + 11.2 * widths.length);
}
