// What rewritten code calls. `languages/watching.py` has the plan that it follows.
// No getter, proxy trap or method of the user's is ever called.
'use strict';
const fs = require('fs');
const { types } = require('util');
const { threadId } = require('worker_threads');

const folder = process.env.HARNESS_WATCH;
const plan = JSON.parse(fs.readFileSync(`${folder}/plan.json`, 'utf8'), (key, value) =>
  value?.number ? Number(value.number) : value,
);
// One point may look at this many items of containers, so that a large table in a loop stays cheap.
const ITEMS_PER_PART = 3000, ITEMS_PER_STEP = 30000;
const LONGEST_TEXT = 2000;
const DEEPEST = 4;
const UNKNOWN = ['object', 0, null];

const log = [], blocks = [], counts = [], sums = [], due = [], spent = [], stack = [];
const grafts = new Map(), changing = new Map(), identities = new WeakMap();
const skips = new Map(plan.skips.map(([point, clock, times]) => [point, [clock, new Set(times)]]));
const only = new Set(plan.only), copies = new Set(plan.copies);
for (const graft of plan.grafts) {
  const shared = graft.values.values();
  for (const point of graft.points) grafts.set(point, shared);
}
let isLogging = false, allowance = 0, objects = 0, before;

function fieldsOf(value) {
  const all = Object.entries(Object.getOwnPropertyDescriptors(value));
  return all.filter(([, field]) => field.enumerable && 'value' in field).map(([key, field]) => [key, field.value]);
}

function shapeOf(value, depth) {
  if (typeof value !== 'object' || types.isProxy(value)) return ['object'];
  if (Array.isArray(value) || types.isTypedArray(value)) {
    return ['list', value.length, () => Array.prototype.slice.call(value)];
  }
  if (types.isSet(value)) return ['set', value.size, () => [...Set.prototype.values.call(value)]];
  if (types.isMap(value)) return ['map', value.size, () => [...Map.prototype.entries.call(value)]];
  const isPlain = [null, Object.prototype].includes(Object.getPrototypeOf(value));
  // An instance by itself is known through its fields' own steps. In a list, its place counts.
  if (!(isPlain || depth) || types.isModuleNamespaceObject(value)) return ['object'];
  return [isPlain ? 'map' : 'record', allowance > 0 ? Object.keys(value).length : 1, () => fieldsOf(value)];
}

function snapshot(value, depth = 0) {
  switch (typeof value) {
    case 'number':
      // Past 2**53, the shortest digits of a whole number are not all its own.
      if (Math.abs(value) > 2 ** 53 && Math.abs(value) < 1e60) return `${BigInt(value)}`;
      return Object.is(value, -0) ? '-0.0' : `${value}`;
    case 'boolean':
    case 'bigint':
      return `${value}`.length < 300 ? `${value}` : JSON.stringify(UNKNOWN);
    case 'string':
      return JSON.stringify(value.slice(0, LONGEST_TEXT));
    case 'undefined':
    case 'symbol':
      return 'null';
  }
  if (value === null) return 'null';
  if (types.isDate(value)) return snapshot(Date.prototype.getTime.call(value));
  if (!identities.has(value)) identities.set(value, ++objects);
  const [kind, size, items] = shapeOf(value, depth);
  let content = 'null';
  if (items && size <= allowance && depth < DEEPEST) {
    allowance -= size;
    const one = (item) => snapshot(item, depth + 1);
    const pair = (entry) => `[${one(entry[0])},${one(entry[1])}]`;
    content = `[${Array.from(items(), kind === 'list' || kind === 'set' ? one : pair)}]`;
  }
  return `["${kind}",${identities.get(value)},${content}]`;
}

const folded = (key) => `${key}`.replaceAll('_', '').toLowerCase();

function copyOf(value, depth = 0) {
  if (!value || typeof value !== 'object' || types.isDate(value) || depth >= DEEPEST) return value;
  const inner = (item) => copyOf(item, depth + 1);
  if (types.isSet(value)) return new Set(value);
  if (types.isMap(value)) return new Map([...value].map(([key, item]) => [key, inner(item)]));
  if (Array.isArray(value) || types.isTypedArray(value)) return value.map(inner);
  const fields = fieldsOf(value).map(([key, item]) => [key, inner(item)]);
  return Object.assign(Object.create(Object.getPrototypeOf(value)), Object.fromEntries(fields));
}

// The logged value `wanted`, in the types of `own`. It is `own` itself if nothing differs.
function revived(own, wanted) {
  if (!Array.isArray(wanted)) {
    if (typeof own === 'bigint' && Number.isInteger(wanted)) return BigInt(wanted);
    if (typeof wanted === 'number' && types.isDate(own)) return +own === wanted ? own : new Date(wanted);
    return wanted === null && own === undefined ? own : wanted;
  }
  const [kind, , content] = wanted;
  if (content === null) return own;
  allowance = Infinity;
  const [ownKind, , items] = own && typeof own === 'object' ? shapeOf(own, 1) : [];
  const isList = kind === 'list' || kind === 'set';
  if (ownKind && isList !== (ownKind === 'list' || ownKind === 'set')) return own;
  const old = items?.() ?? [];
  if (isList) {
    const made = content.map((item, n) => revived(old[Math.min(n, old.length - 1)], item));
    if (ownKind && made.length === old.length && made.every((x, n) => Object.is(x, old[n]))) return own;
    return ownKind === 'set' ? new Set(made) : types.isTypedArray(own) ? own.constructor.from(made) : made;
  }
  const known = new Map(old.map((entry) => [folded(entry[0]), entry]));
  const isRecord = (kind === 'record' || ownKind === 'record') && old.length > 0;
  const made = new Map(isRecord ? old : []);
  for (const [key, value] of content) {
    const entry = known.get(folded(key));
    if (entry || !isRecord) made.set(entry ? entry[0] : key, revived(entry?.[1], value));
  }
  const isSame = made.size === old.length && [...made].every(([k, v], n) => k === old[n][0] && Object.is(v, old[n][1]));
  if (ownKind && isSame) return own;
  if (types.isMap(own)) return made;
  return Object.assign(Object.create(ownKind ? Object.getPrototypeOf(own) : Object.prototype), Object.fromEntries(made));
}

// Gives a container another's content, so that all its names see the change.
function overwrite(own, other) {
  if (Object.is(own, other) || !own || typeof own !== 'object') return;
  if (types.isMap(own) || types.isSet(own)) {
    own.clear();
    other.forEach((value, key) => (own.set ? own.set(key, value) : own.add(value)));
  } else {
    if (Array.isArray(own)) own.length = other.length;
    Object.assign(own, other);
  }
}

const logged = [];
const isLogged = (point) => isLogging && !(plan.each && (logged[point] = (logged[point] ?? 0) + 1) > plan.each);

function part(point, value, items = ITEMS_PER_PART) {
  if (isLogged(point)) {
    allowance = items - (spent[point] ?? 0);
    log.push(`${point},${snapshot(value)},\n`);
    spent[point] = items - allowance;
  }
  return value;
}

function summand(value) {
  if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint') return Number(value);
  return typeof value === 'string' || (!types.isProxy(value) && Array.isArray(value)) ? value.length : 0;
}

function step(point, value) {
  while (counts.length <= point) counts.push(0), sums.push(0), due.push(0);
  if (++counts[point] >= due[point]) return attend(point, value, counts[point]);
  sums[point] += summand(value);
  return value;
}

function attend(point, value, count) {
  const graft = grafts.get(point);
  if (copies.has(point)) value = copyOf(value);
  if (graft) {
    const next = graft.next();
    if (!next.done) value = revived(value, next.value);
  }
  allowance = Infinity;
  if (only.has(point)) log.push(`${point},${snapshot(value)},\n`);
  else part(point, value, ITEMS_PER_STEP);
  if (isLogging && log.length > plan.most) switchTo(false);
  sums[point] += summand(value);
  // Blocks grow with the count, so that any run has at most some thousands for a step.
  const size = count < 32 ? 1 : Math.max(32, 2 ** (23 - Math.clz32(count)));
  if (count % size === 0) {
    blocks.push(`${point},${count},${snapshot(sums[point])},\n`);
    sums[point] = 0;
  }
  if (count > plan.longest) process.reallyExit(1);
  if (plan.start?.[0] === point && plan.start[1] === count) switchTo(true);
  due[point] = isLogging || graft || copies.has(point) || only.has(point) ? 0 : count - (count % size) + size;
  return value;
}

function switchTo(wanted) {
  isLogging = wanted;
  if (wanted) {
    log.push(`-1,[${counts}],\n`);
    due.fill(0);
  } else if (plan.start) {
    write();
    process.reallyExit(0);
  }
}

function write() {
  fs.writeFileSync(`${folder}/log-${process.pid}-${threadId}`, log.join(''));
  fs.writeFileSync(`${folder}/blocks-${process.pid}-${threadId}`, blocks.join(''));
}

Object.defineProperty(globalThis, '__w', {
  value: {
    part,
    step,
    test: (point, value) => step(point, !!value),
    // Logs which container it is, and not what it holds.
    holder(point, value) {
      allowance = -1;
      if (isLogged(point)) log.push(`${point},${snapshot(value)},\n`);
      return value;
    },
    *loop(point, items) {
      let last = 0;
      for (last of items) {
        if (!step(point, true)) return;
        yield last;
      }
      // A graft may ask for more rounds, and then gives the loop's variables their values too.
      while (step(point, false)) yield last;
    },
    keeps(point) {
      if (!skips.has(point)) return true;
      const [clock, times] = skips.get(point);
      return times.has(counts[clock] ?? 0);
    },
    changing: (point, value) => (changing.set(point, value), value),
    changed(point) {
      const value = changing.get(point);
      changing.delete(point);
      overwrite(value, step(point, value));
    },
    hold: (value) => (stack.push(value), value),
    held: (depth) => stack.splice(stack.length - 1 - depth, 1)[0],
    moved(value, by) {
      before = by > 0 ? value++ : value--;
      return value;
    },
    before: () => before,
    same: (value) => value,
  },
});
process.on('exit', write);
if (plan.most && !plan.start) switchTo(true);
