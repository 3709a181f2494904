const DiffMatchPatch = require("diff-match-patch");

function show(label, value) {
  if (Array.isArray(value)) value.forEach((v, i) => show(`${label}.${i}`, v));
  else console.log(label, String(value));
}

const dmp = new DiffMatchPatch();
dmp.Diff_Timeout = 0;
const pairs = [
    ["The quick brown fox jumps over the lazy dog.", "That quick red fox leaped over a lazy old dog!"],
    ["Rain is expected on Monday, with light winds later.", "Snow is not expected on Sunday, with strong winds early."],
    ["alpha beta gamma delta epsilon zeta", "beta gamma and delta upsilon zeta eta"],
];
pairs.forEach(([a, b], i) => {
  const d = dmp.diff_main(a, b);
  show(`raw${i}`, [d.length, dmp.diff_levenshtein(d), dmp.diff_xIndex(d, 20)]);
  dmp.diff_cleanupSemantic(d);
  show(`semantic${i}`, d.map((x) => (x[0] ? x[0] * x[1].length : x[1].length)));
  show(`common${i}`, [dmp.diff_commonPrefix(a, b), dmp.diff_commonSuffix(a, b)]);
  show(`match${i}`, [dmp.match_main(a, b.slice(5, 15), 3), dmp.match_main(b, a.slice(20, 30), 25)]);
  const patches = dmp.patch_make(a, b);
  show(`patch${i}`, patches.map((p) => [p.start1, p.start2, p.length1, p.length2]));
  const [text, applied] = dmp.patch_apply(patches, "Note: " + a.replace("o", "0"));
  show(`applied${i}`, [text.length, applied.filter(Boolean).length]);
});
