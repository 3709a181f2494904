'use strict';

const TEXT =
  'the ferry left the harbour before dawn and crossed the grey sound ' +
  'while gulls followed its wake toward the northern islands';

function wrap(text, width) {
  const lines = [];
  let current = [];
  let used = 0;
  for (const word of text.split(/\s+/)) {
    if (current.length && used + current.length + word.length > width) {
      lines.push(current.join(' '));
      current = [];
    }
    current.push(word);
    used += word.length;
  }
  if (current.length) {
    lines.push(current.join(' '));
  }
  return lines;
}

for (const width of [130, 70, 40, 24]) {
  const lines = wrap(TEXT, width);
  const slack = lines.slice(0, -1).reduce((sum, line) => sum + width - line.length, 0);
  console.log(`width ${width} lines ${lines.length} slack ${slack}`);
}
