const ORDERS = `herbal,118,0.13,calf
atlas,46,0.21,buckram
psalter,203,0.08,vellum`;
const COVER_PRICE = { calf: 41.3, buckram: 9.7, vellum: 66.1 };
const ENDPAPERS = 4;

function read(line) {
  const [title, leaves, caliper, cover] = line.split(",");
  return [title, leaves, parseFloat(caliper), cover];
}

function bind(leaves, caliper) {
  const gatherings = Math.ceil(leaves / 8);
  const block = (leaves + ENDPAPERS) * caliper;
  const swell = gatherings * 0.17;
  return [gatherings, block + swell];
}

for (const line of ORDERS.split("\n")) {
  const [title, leaves, caliper, cover] = read(line);
  const [gatherings, spine] = bind(leaves, caliper);
  console.log(`${title} gatherings:`, gatherings);
  console.log(`${title} spine mm:`, spine);
  console.log(`${title} price:`, COVER_PRICE[cover] * (1 + spine / 300) + 1.85 * gatherings);
}
