const FLAGS = { "dark-mode": 50, "new-checkout": 20, "bulk-export": 5 };
const ACCOUNTS = Array.from({ length: 400 }, (_, i) => `acct-${1000 + i}`);

function fnv1a(text) {
  let h = 0x811c9dc5;
  for (const byte of Buffer.from(text)) {
    h = (h ^ byte) >>> 0;
    h = (h * 0x01000193) >>> 0;
  }
  return h;
}

const report = {};
for (const [flag, percent] of Object.entries(FLAGS)) {
  const buckets = ACCOUNTS.map((account) => fnv1a(`${flag}:${account}`) % 100);
  const enabled = buckets.filter((b) => b < percent).length;
  report[flag] = { target: percent, enabled, share: enabled / ACCOUNTS.length, first_buckets: buckets.slice(0, 4) };
}
console.log(JSON.stringify(report, null, 2));
