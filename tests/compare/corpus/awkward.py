"""Constructs that a logging rewriter could break. Prints one labelled line for each."""
import asyncio
import contextlib
import dataclasses
import enum
import inspect
import weakref

events = []

def note(tag, value=None):
    events.append(tag)
    return value

def show(label, *values):
    """Print the values, then the side effects seen since the previous line."""
    print(f"{label}:", *values, "|", *events)
    events.clear()

class Spy:
    """Records every implicit use, so one extra truth test or repr changes the output."""
    def __init__(self, name, truth=True): self.name, self.truth = name, truth
    def __bool__(self): return note(f"bool({self.name})", self.truth)
    def __eq__(self, other): return note(f"eq({self.name})", self)
    def __lt__(self, other): return note(f"lt({self.name})", self)
    def __repr__(self): return note("repr", self.name)
    def __format__(self, spec): return note(f"format({spec})", self.name)
    def __getitem__(self, key): return note(f"get({key})", 1)
    def __setitem__(self, key, value): note(f"set({key},{value})")
    field = property(lambda self: note("read", 1), lambda self, value: note(f"write({value})"))

yes, no = Spy("yes"), Spy("no", False)
if (no and yes) or not (yes or no) or yes:
    show("short circuit as a test")
show("short circuit as a value", (no and yes).name, (no or yes).name)
show("chained comparison", (yes < note("middle", no) < note("never")).name)
show("identity before equality", yes in [yes], yes in [no])
show("conditional", note("then", 1) if no else note("else", 2))
note("object", yes)[note("key", 0)] = note("value", 5)
show("store order")
note("object", yes)[note("key", 0)] += note("value", 5)
note("object", yes).field *= 3
show("augmented stores")
index, cells = 0, [0, 0]
index = cells[index] = yes.field = 1
show("chained store", cells)
alias = cells
cells += (2,)
show("in-place add", alias)
show("slices", yes[1:2, ..., ::-1], yes[*cells])
first, *middle, (left, right) = (note(n, n) for n in (1, 2, 3, "ab"))
show("unpacking", first, middle, left, right)
show("star arguments", (lambda *a, **k: (a, k))(x=note("keyword", 1), *note("star", [2]), **{"y": 3}))
show("f-string", f"{yes:>{note('width', 4)}} {no!r:^6} {{}} {(lambda: 1)()} {1 != 2}" " end")
show("walrus", [last := n * 2 for n in range(3) if (odd := n % 2) or not n], last, odd)
show("loop closures", [f() for f in [lambda: n for n in range(3)]])
lazy = (note("item", n) for n in note("source", [1, 2]))
show("lazy generator", next(lazy))
show("numbers", -2 ** 2, (-2) ** 2, -0.0, float("nan"), 1j * 1j, (10 ** 5000).bit_length())
größe = "日本語😀"; ﬁn = größe[::-1] + "é"; show("non-ASCII", fin, ascii("\ud800"))

def decorate(tag):
    note(f"make-{tag}")
    return lambda target: note(f"apply-{tag}", target)

@decorate("outer")
@decorate("inner")
def documented(a, /, seen=note("default", []), *, b: note("annotation", int) = 2):
    """A docstring."""
    unset: note("never")
    seen.append(a)
    return sorted(locals()), len(seen)
show("function definition", documented.__name__, documented.__doc__, documented(1), documented(2))

class Base:
    def name(self): return "base"
class Child(Base):
    __secret = index = index + 1
    squares = [n * index for n in range(__secret)]
    def name(self): return super().name(), self.__secret, __class__.__name__
show("class body", Child().name(), Child.squares, [k for k in vars(Child) if not k.endswith("__")])

class Colour(enum.Enum):
    RED = enum.auto()
    BLUE = RED + 1 if RED else 0
@dataclasses.dataclass(slots=True)
class Point:
    x: int
    y: "int" = 2
show("enum and dataclass", list(Colour), Point(1), Point.__slots__)

def classify(subject):
    match note("subject", subject):
        case Point(0, y) | [y, *_] if note("guard", y > 1): return y
        case {"key": -1 | 1 + 2j as found, **rest}: return found, rest
        case Colour.RED | None: return "constant"
        case _: return "other"
show("match", *map(classify, [Point(0), [1], {"key": -1, "z": 0}, Colour.RED, no]))

def echo():
    try:
        yield note("before", 1) + (yield)
    finally:
        note("closed")
def delegate():
    yield from echo()
generator = delegate()
show("generator protocol", next(generator), generator.send(2), generator.close())

def override():
    for n in range(2):
        try:
            return note("return", n)
        finally:
            if not n:
                continue
show("finally cancels return", override())
while no:
    break
else:
    show("while else")
with contextlib.suppress(KeyError), contextlib.nullcontext(7) as yes.field:
    assert yes, note("never")
    raise note("error", KeyError()) from note("cause")
show("with, assert and raise")
try:
    raise ExceptionGroup("group", [KeyError(1), ValueError(2)])
except* KeyError as error:
    note(len(error.exceptions))
except* ValueError:
    note("value")
show("exception group", "error" in globals())

def scopes():
    count = 0
    def bump():
        nonlocal count
        count += 1
        return inspect.currentframe().f_back.f_code.co_name
    return count, bump(), count, eval("count + 1")
show("scopes and frames", scopes())

def lifetime():
    held = Base()
    reference = weakref.ref(held)
    del held
    return reference() is None
show("object lifetime", lifetime())

async def ticks(name):
    for n in range(2):
        yield note(f"{name}{n}", n) + await asyncio.sleep(0, 10)
async def collect(name):
    return [n async for n in ticks(name) if await asyncio.sleep(0, True)]
async def main():
    show("async interleaving", await asyncio.gather(collect("a"), collect("b")))
asyncio.run(main())
