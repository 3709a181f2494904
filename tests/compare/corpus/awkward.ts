// TypeScript constructs that a logging rewriter could break. Prints one labelled line for each.
import type { Stats } from 'node:fs';
import { type Encoding, createHash } from 'node:crypto';

const events: string[] = [];
function note<T = undefined>(tag: string, value?: T): T {
  events.push(tag);
  return value as T;
}
// Prints the values, then the side effects seen since the previous line.
function show(label: string, ...values: unknown[]): void {
  console.log(`${label}:`, ...values.map(String), '|', ...events.splice(0));
}

declare const ambient: Stats | Encoding;
type Getters<T> = { [K in keyof T as `get${string & K}`]-?: T[K] extends infer U ? () => U : never };
show('erased declarations', typeof ambient, typeof createHash);

enum Flag { None, Read = 1 << 0, Write = 1 << 1, Both = Read | Write, Next, Late = note('member', 9) }
enum Flag { Merged = 20 }
show('numeric enum', Flag.Both, Flag.Next, Flag[9], Flag.Merged);
enum Word { Hello = 'héllo', Joined = Hello + '😀', 'with-dash' = `日本語` }
show('string enum', Object.keys(Word), Word.Joined, Word['with-dash']);
const enum Step { Back = -1, Still, Twice = Back * 2 }
show('const enum', Step.Still, Step.Twice, 2 ** Step.Back);

namespace Counter.Inner {
  export let count = 0;
  export const bump = () => ++count;
}
import Inner = Counter.Inner;
Inner.count += 10;
show('namespace', Inner.bump(), Counter.Inner.count);
function merged() { return merged.extra; }
namespace merged { export const extra = 'extra'; }
show('declaration merging', merged());

function twice(value: number): number;
function twice(value: string): string;
function twice(value: any) { return value + value; }
show('overloads', twice(2), twice('a'));
const identity = <const T,>(value: T): T => value;
const numeric = identity<number>;
show('type arguments', numeric(1), identity<Array<Array<number>>>([[2]]), String.raw`${identity<3>(3)}`);
function assertText(value: unknown): asserts value is string { note(typeof value); }
const isNumber = (value: unknown): value is number => typeof value === 'number';
assertText('a');
show('predicates', [1, 'a'].filter(isNumber));
const choose = events.length ? (a: number): number => a : (a: number): number => -a;
show('typed arrows in a conditional', choose(1));

const owner = {
  count: 1 as number | undefined,
  who(this: unknown, suffix?: string): string { return (this === owner ? 'owner' : 'lost') + (suffix ?? ''); },
};
show('receivers', owner.who!(), (owner.who as Function)(), (<any>owner.who)('!'), (owner.who satisfies Function)());
show('this parameter', owner.who.length);
owner.count!++;
(owner.count as number) += 2;
(<number>owner.count) *= 2;
[(owner as any).extra] = [5];
show('asserted targets', owner.count, (owner as any).extra, delete (owner.count as any), 'count' in owner);
const absent = undefined as { a: { b: number } } | undefined;
show('non-null in a chain', absent?.a!.b);
const cast = (() => {}) as () => void, checked = function () {} satisfies Function;
show('names through casts', cast.name, checked.name);
let definite!: number;
for (definite of [1, 2] as const) note(`item${definite}`);
show('definite assignment', definite, (1 + 2 as number) * 3);

interface Sized { area(): number }
abstract class Shape implements Sized {
  [key: string]: unknown;
  declare erased: string;
  protected constructor(public readonly kind: string) { note('base'); }
  abstract area(): number;
}
class Square<in out T> extends Shape {
  private cached = note('field', 0);
  constructor(private side = note('default', 3), public tag?: T) {
    note('before-super');
    super('square');
    note(`side${this.side}`);
  }
  override area() { return this.cached ||= this.side ** 2; }
}
const square = new Square<string>;
show('parameter properties', square.area(), 'erased' in square, Object.keys(square).sort());

function traced(tag: string) {
  note(`make-${tag}`);
  return (..._: unknown[]): void => { note(`apply-${tag}`); };
}
@traced('class')
class Decorated {
  @traced('outer') @traced('inner') method() { return this.level++; }
  accessor level = 1;
}
const decorated = new Decorated();
show('decorators and accessor', decorated.method(), decorated.level, Decorated.name);

const type = 1, namespace = 2, declare = 3, as = 4;
show('contextual keywords', type + namespace + declare + (as as number));
async function* count<T>(...items: readonly [first: T, ...rest: T[]]): AsyncGenerator<T> { yield* items; }
void (async <T,>(): Promise<void> => {
  try {
    for await (const item of count<bigint>(1n, 2n)) throw item;
  } catch (error: unknown) {
    show('typed async', error);
  }
})();
