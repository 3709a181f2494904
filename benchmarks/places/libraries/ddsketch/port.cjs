const { DDSketch, LogCollapsingHighestDenseDDSketch, LogCollapsingLowestDenseDDSketch } = require("@datadog/sketches-js");

function report(name, sketch) {
  console.log(`${name}.count ${sketch.count}`);
  console.log(`${name}.sum ${sketch.sum}`);
  for (const pct of [0, 5, 15, 25, 50, 75, 90, 99, 100])
    console.log(`${name}.p${pct} ${sketch.getValueAtQuantile(pct / 100)}`);
}

const makers = [["plain", () => new DDSketch({ relativeAccuracy: 0.01 })],
  ["lowest", () => new LogCollapsingLowestDenseDDSketch({ relativeAccuracy: 0.02, binLimit: 1024 })],
  ["highest", () => new LogCollapsingHighestDenseDDSketch({ relativeAccuracy: 0.03, binLimit: 1024 })]];
for (const [name, make] of makers) {
  const a = make(), b = make();
  for (let i = 0; i < 120; i++) {
    const k = (i * 37 + 50) % 101;
    a.accept((k - 20) * Math.abs(k - 20) * 0.37, 1 + i % 3);
  }
  for (let i = 0; i < 80; i++) {
    const k = (i * 29 + 11) % 83;
    b.accept(0.05 + k * k * k * 0.013);
  }
  report(`${name}.a`, a);
  report(`${name}.b`, b);
  a.merge(b);
  report(`${name}.merged`, a);
}
