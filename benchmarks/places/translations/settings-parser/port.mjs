const SOURCE = `# report settings
[page]
title = Weekly sales
margin = 12
[query]
filter = region=north,year=2021
columns = name,units,price
# end`;

function parse(source) {
  const settings = new Map();
  let section = '';
  for (const raw of source.split('\n')) {
    const line = raw.trim();
    if (!line || line.startsWith('#')) continue;
    if (line.startsWith('[')) {
      section = line.slice(1, -1);
      continue;
    }
    const [key, value] = line.split('=', 2);
    settings.set(`${section}.${key.trim()}`, value.trim().split(','));
  }
  return settings;
}

const settings = parse(SOURCE);
for (const [name, parts] of settings) {
  const longest = Math.max(...parts.map((part) => part.length));
  console.log(`${name} parts ${parts.length} longest ${longest}`);
}
console.log(`settings ${settings.size}`);
