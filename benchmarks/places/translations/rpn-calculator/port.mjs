const PROGRAMS = ['3 4 + 2 *', '5 dup * 7 +', '20 6 - 3 *', '9 2 max 40 + 6 /', '2 3 4 * + 5 -'];

const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.floor(a / b),
  max: Math.max,
};

function evaluate(source) {
  const stack = [];
  let deepest = 0;
  for (const token of source.split(' ')) {
    if (token in OPERATORS) {
      const [left, right] = [stack.pop(), stack.pop()];
      stack.push(OPERATORS[token](left, right));
    } else {
      stack.push(token === 'dup' ? stack.at(-1) : Number(token));
    }
    deepest = Math.max(deepest, stack.length);
  }
  return { value: stack[0], depth: deepest };
}

PROGRAMS.map(evaluate).forEach(({ value, depth }, index) => {
  console.log(`program ${index + 1} value ${value} depth ${depth}`);
});
