const OFFSET = 2166136261;
const PRIME = 16777619;
const SHARDS = 5;
const KEYS = [
  "alice", "bob", "carol", "dave", "erin", "frank",
  "grace", "heidi", "ivan", "judy", "karl", "lena",
];

function fnv1a(text) {
  let value = OFFSET;
  for (const char of text) {
    value ^= char.charCodeAt(0);
    value = (value * PRIME) >>> 0;
  }
  return value;
}

function main() {
  const load = new Array(SHARDS).fill(0);
  for (const key of KEYS) {
    const digest = fnv1a("user/" + key);
    const shard = digest % SHARDS;
    load[shard] += 1;
    console.log(`${key}: hash ${digest} shard ${shard}`);
  }
  console.log(`load ${load.join(" ")}`);
  console.log(`spread ${Math.max(...load) - Math.min(...load)}`);
}

main();
