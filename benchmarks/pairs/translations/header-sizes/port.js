const REQUESTS = [
  ["Host: shop.example", "Accept: text/html", "Cookie: cart=3; lang=en"],
  ["Host: shop.example", "Accept: text/html", "Referer: https://shop.example/"],
  ["Host: static.example", "Accept: image/png", "Range: bytes=0-1023"],
  ["Host: shop.example", "Cookie: cart=3; lang=en", "Accept: text/css"],
  ["Host: shop.example", "Referer: https://shop.example/cart", "Accept: */*"],
];

function parse(line) {
  const [name, value] = line.split(":", 2);
  return [name.trim().toLowerCase(), value.trim()];
}

function encodedSize(lines, names, fields) {
  let size = 0;
  for (const line of lines) {
    const [name, value] = parse(line);
    const field = `${name}=${value}`;
    if (fields.has(field)) {
      size += 1;
    } else if (names.has(name)) {
      size += 2 + value.length;
    } else {
      size += 3 + name.length + value.length;
    }
    names.add(name);
    fields.add(field);
  }
  return size;
}

const names = new Set();
const fields = new Set();
let total = 0;
REQUESTS.forEach((lines, i) => {
  const size = encodedSize(lines, names, fields);
  total += size;
  console.log(`request ${i + 1}: ${size} bytes`);
});
console.log(`total ${total}, table entries ${fields.size}`);
