const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};
const PROGRAMS: Record<string, string> = {
  area: "w h *",
  perimeter: "w h + 2 *",
  aspect: "w h /",
  inner: "w m 2 * - h m 2 * - *",
  "border share": "w h + m * 2 * w h * /",
};

function evaluate(source: string, variables: Record<string, number>): [number, number] {
  const stack: number[] = [];
  let deepest = 0;
  for (const token of source.split(/\s+/)) {
    if (token in OPERATORS) {
      const [left, right] = [stack.pop()!, stack.pop()!];
      stack.push(OPERATORS[token](left, right));
    } else if (token in variables) {
      stack.push(variables[token]);
    } else {
      stack.push(Number(token));
    }
    deepest = Math.max(deepest, stack.length);
  }
  return [stack[0], deepest];
}

for (const [name, source] of Object.entries(PROGRAMS)) {
  const [value, depth] = evaluate(source, { w: 29.7, h: 21.0, m: 1.5 });
  console.log(`${name}: ${value.toFixed(3)} depth ${depth}`);
}
