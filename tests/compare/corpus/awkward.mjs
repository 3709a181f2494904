// Module constructs that a logging rewriter could break. Prints one labelled line for each.
const events = [];
export function note(tag, value) {
  events.push(tag);
  return value;
}
// Prints the values, then the side effects seen since the previous line.
function show(label, ...values) {
  console.log(`${label}:`, ...values.map(String), '|', ...events.splice(0));
}
function attempt(action) {
  try { return action(); } catch (error) { return error.name; }
}

show('hoisted import', bytes.byteLength('é😀'));
import { Buffer as bytes } from 'node:buffer';
export const { exported, nested: [named = () => {}] } = { exported: 1, nested: [] };
export { exported as 'a string name' };
export default function () {}
show('exports', exported, named.name);
show('module scope', this, typeof require, typeof import.meta.url);
show('dynamic import', (await import('node:buffer')).Buffer === bytes);
show('strict stores', attempt(() => { Object.freeze({ a: 1 }).a = 2; }), attempt(() => { missing = 1; }));

const traps = new Proxy({}, { get: (_, trap) => note(trap, Reflect[trap]) });
const proxy = new Proxy({ a: 1 }, traps);
const held = proxy;
show('proxy traps', held.a, 'a' in held, delete held.b, { ...held }.a);
const { proxy: revoked, revoke } = Proxy.revocable([], {});
revoke();
const cycle = { revoked, bare: Object.create(null), symbol: Symbol('s') };
cycle.self = cycle;
show('unprintable values', typeof cycle.self.revoked, typeof cycle.bare, cycle.symbol);

const endless = {
  [Symbol.iterator]() { return note('open', this); },
  next: () => note('next', { done: false }),
  return: () => note('close', {}),
};
const [head = note('default', 1), , tail] = endless;
show('array pattern', head, tail);
const { [note('key', 'a')]: picked, ...rest } = { get a() { return note('a', 1); }, get b() { return note('b', 2); } };
show('object pattern', picked, rest.b);
let x = 0, y = 1;
const pair = [5, 6];
[x, pair[x]] = [y, x];
show('pattern stores', x, pair, ({ length: y } = pair) === pair, y);
const defaults = (a, b = () => a, c = note('c', 3)) => { var a = 9; return [a, b(), c]; };
show('parameter scope', defaults(1), defaults.length);
const closures = [];
for (let i = 0, initial = () => i; i < 2; i++) closures.push(() => i, initial);
show('loop closures', closures.map((f) => f()));
const tag = (strings) => strings;
const site = () => tag`a${x}\unicode`;
show('tagged template', site() === site(), site()[1], site().raw[1], `${`${x}}`}\``);
show('BigInt', 2n ** 70n, -7n / 2n, attempt(() => 1n + 1), ((k) => ++k)(1n), 0n || 'falsy');
const clamped = new Uint8ClampedArray(1), floats = new Float32Array(1);
show('typed arrays', clamped[0] = 300, ++clamped[0], clamped[0], floats[0] += 0.1, floats[0], floats[9] = 1);
const pattern = /a/g;
show('stateful regex', pattern.test('aa') ? pattern.lastIndex : -1);

class Base {
  constructor() { note(new.target.name); }
  get size() { return this.stored; }
  set size(value) { this.stored = note('setter', value); }
  who() { return this.constructor.name; }
}
class Child extends note('extends', Base) {
  #count = note('field', 0);
  [note('computed', 'arrow')] = () => this.#count;
  static #hidden = () => {};
  static { note(this.#hidden.name); }
  constructor() {
    note(attempt(() => this));
    const start = () => super();
    start().size = 1;
  }
  #bump() { return ++this.#count; }
  run() { return [this.#bump(), this?.#count, super.who(), super.size += 2, #count in this]; }
}
show('class definition');
const child = new Child();
show('class instance', child.run(), child.arrow(), child.arrow.name, Object.keys(child));
const Inferred = class { static own = this.name; };
show('class name', Inferred.own);

function* echo() {
  try {
    x += yield
    return yield* [x];
  } finally {
    yield 'cleanup';
  }
}
const generator = echo();
generator.next();
x = 100;
show('suspended store', generator.next(2).value, generator.return(7).value, generator.next().value);
const recurse = (k) => (k ? (pair[k % 2] += recurse(k - 1)) : 1);
show('re-entrant store', recurse(3), pair);

const thenable = { get then() { return note('then', (resolve) => resolve(4)); } };
show('thenable', await thenable);
async function direct() { return 1; }
async function wrapped() { return Promise.resolve(1); }
async function awaited() { return await 1; }
await Promise.all([wrapped, awaited, direct].map((f) => f().then(() => note(f.name))));
show('microtask order');
const sums = { a: 1, b: 2 };
await Promise.all(['a', 'b'].map(async (key) => { sums[key] += await note(key, 10); }));
show('interleaved stores', sums.a, sums.b);
async function* stream() {
  try { yield 1; yield 2; } finally { note('closed'); }
}
for await (const item of stream()) if (note(item, true)) break;
show('async iteration');
