// Sloppy-mode constructs that a logging rewriter could break. Prints one labelled line for each.
const events = [];
function note(tag, value) {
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

const spy = {
  get field() { return note('get', 1); },
  set field(value) { note(`set(${value})`); },
  valueOf() { return note('valueOf', 2); },
  toString() { return note('toString', 'field'); },
  toJSON() { return note('toJSON', 0); },
};
note('object', spy)[note('key', 'field')] = note('value', 5);
show('store order');
show('value of a store', spy.field = 7, spy.field += 2, spy.field++, --spy.field);
show('logical stores', spy.field ||= 2, spy.field &&= 3, spy.field ??= 4);
show('coercion', spy + 1, `${spy}`, spy == 2, spy === 2, !spy, spy[spy]);
show('short circuits', note('a', 0) && note('never'), note('b', '') ?? note('never'));
let n = 1;
show('update order', n++ + n++ * --n, n += (n = 10), n);
let text = '5';
show('postfix converts', typeof text++, text);

const owner = { who() { return this === owner ? 'owner' : this === globalThis ? 'global' : 'other'; } };
show('receivers', owner.who(), (owner.who)(), (0, owner.who)(), (owner.who || 0)(), owner['who']``);
show('optional receivers', owner?.who(), owner.who?.(), (owner?.who)(), owner.no?.(note('never')).x);
show('optional chain ends', null?.a.b, attempt(() => (null?.a).b), delete null?.a);
show('module this', this === module.exports);
with (owner) show('with receiver', who());
with (spy) field += 1;
show('with store');
function strict() { 'use strict'; return typeof this; }
show('directive', strict(), (function () { return typeof this; }).call(1));
function aliased(a) { a = 2; const seen = arguments[0]; arguments[0] = 3; return [seen, a]; }
show('arguments alias', aliased(1));
show('callee', (function (k) { return k ? k * arguments.callee(k - 1) : 1; })(4));
show('eval', (function () { eval('var local = 4'); return [local, (0, eval)('typeof local')]; })());
show('undeclared', typeof missing, typeof (missing), attempt(() => missing));
implicit = 1;
show('implicit global', delete implicit, typeof implicit);
show('silent failure', Object.freeze({ a: 1 }).a = 2, (function self() { self = 1; return typeof self; })());

var plain = function () {}, arrow = (() => {}), unnamed = (0, () => {}), later;
later ??= class {};
const { fallback = () => {} } = {};
show('function names', [plain, arrow, unnamed, later, fallback, { ['k' + 1]: () => {} }.k1].map((f) => f.name));
show('hoisting', hoisted(), early, typeof inBlock);
function hoisted() { return 'hoisted'; }
var early = 1;
if (early) { function inBlock() {} }
show('block function', typeof inBlock);
show('dead zone', attempt(() => { typeof zone; let zone; }));
show('shadowed globals', (function (undefined, globalThis, require, Object) { return undefined + Object; })(1, 2, 3, 4));

function bareReturn() {
  return
  note('never')
}
let p = 1, q = 1
p
++q
const called = note
('continued', 3)
show('semicolon insertion', bareReturn(), p, q, called)

outer: inner: for (var i = 0; i < 3; i++) {
  for (;;) if (note(i, i === 1)) break outer; else continue inner;
}
block: { if (i) break block; note('never'); }
show('labels', i);
if (i) if (!i) note('never'); else note('inner-else');
do note('once'); while (0) show('bodies without braces');
switch (note('subject', 3)) {
  case note('one', 1): note('never');
  default: note('default');
  case note('two', 2): note('fallthrough');
}
show('switch order');
for (spy.field in { a: 1, b: 2 });
for (var found = ('field' in spy); false;);
show('loop heads', found);
show('finally wins', (() => { try { return note('try', 1); } finally { return note('finally', 2); } })());

function Maker() { this.made = new.target === Maker; }
const factory = () => Maker;
show('new precedence', new (factory())().made, new Maker().made, (new Maker).made);
const __proto__ = null;
show('prototype keys', 'valueOf' in { __proto__: null }, Object.keys({ __proto__ }));
show('holes', [, 1, ,].length, 0 in [, 1], 0 in [...[, 1]]);
show('literals', 010, 1..toFixed(1), - -1, 1 / -0, 8 / 2 / 2, /[/]=/.test('/='), (-2) ** 2);
var yield = 1, await = 2, async = 3, of = 4, static = 5;
show('contextual keywords', yield + await + async + of + static);
const größe = '日本語😀', 𠮷 = größe.length; show('non-ASCII', gr\u00f6ße, 𠮷);
show('top-level return');
return;
show('never');
