const PACKETS = ["ping", "status=ok", "temp:21.5;hum:40", "reboot now"];

function crc32(data) {
  let crc = 0xffffffff;
  for (const byte of data) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      const low = crc & 1;
      crc >>= 1;
      if (low) crc ^= 0xedb88320;
    }
  }
  return (crc ^ 0xffffffff) >>> 0;
}

function fletcher16(data) {
  let a = 0;
  let b = 0;
  for (const byte of data) {
    a = (a + byte) % 255;
    b = (b + a) % 255;
  }
  return (b << 8) | a;
}

PACKETS.forEach((text, n) => {
  const data = new TextEncoder().encode(text);
  console.log(`packet ${n}: length ${data.length} fletcher ${fletcher16(data)} crc ${crc32(data)}`);
});
