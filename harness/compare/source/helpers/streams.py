"""Other runtimes' random generators, behind the methods of Python's and NumPy's."""

import math
import statistics
from random import Random as Twister
from typing import Any

import numpy as np

from harness.compare.source.helpers.runtimes import fdlibm_log


class Stream:
    """A subclass brings `bits` or `draw`, and whatever else its runtime does in its own way."""

    def __init__(self, seed: Any, way: str = "", like_numpy: bool = False) -> None:
        self.way, self.like_numpy = way, like_numpy
        self.spare: Any = None
        self.start(seed)

    def start(self, seed: Any) -> None:
        raise NotImplementedError

    def draw(self) -> float:
        raise NotImplementedError

    def own_below(self, bound: int) -> int:
        return int(self.draw() * bound)

    def below(self, bound: int) -> int:
        return int(self.draw() * bound) if "scaled" in self.way else self.own_below(bound)

    def bell(self) -> float:
        """Box and Muller's, as it is mostly written by hand."""
        return math.sqrt(-2 * math.log(self.draw())) * math.cos(2 * math.pi * self.draw())

    def polar_pair(self, log: Any) -> Any:
        size = 1.0
        while not 0 < size < 1:
            x, y = 2 * self.draw() - 1, 2 * self.draw() - 1
            size = x * x + y * y
        factor = math.sqrt(-2 * log(size) / size)
        return x * factor, y * factor

    def shuffle(self, items: Any) -> None:
        order, count = list(range(len(items))), len(items)
        for turn in range(count - 1):
            pick = self.below(count - turn)
            i, j = (turn, turn + pick) if "forward" in self.way else (count - 1 - turn, pick)
            order[i], order[j] = order[j], order[i]
        items[:] = items[order] if hasattr(items, "shape") else [items[i] for i in order]

    def many(self, one: Any, size: Any) -> Any:
        if size is None or size == ():
            return one()
        import numpy as np

        return np.reshape([one() for _ in range(np.prod(size))], size)

    def random(self, size: Any = None) -> Any:
        return self.many(self.draw, size)

    def rand(self, *size: int) -> Any:
        return self.random(size)

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        return low + (high - low) * self.random(size)

    def integers(self, low: int, high: Any = None, size: Any = None) -> Any:
        low, high = (0, low) if high is None else (low, high)
        return self.many(lambda: low + self.below(high - low), size)

    def randrange(self, low: int, high: Any = None) -> Any:
        return self.integers(low, high)

    def randint(self, low: int, high: Any = None, size: Any = None) -> Any:
        return self.integers(low, high if self.like_numpy else high + 1, size)

    def choice(self, items: Any, size: Any = None) -> Any:
        listed = range(items) if isinstance(items, int) else items
        return self.many(lambda: listed[self.below(len(listed))], size)

    def choices(self, items: Any, k: int = 1) -> Any:
        return [self.choice(items) for _ in range(k)]

    def sample(self, items: Any, k: int) -> Any:
        listed = list(items)
        self.shuffle(listed)
        return listed[:k]

    def permutation(self, items: Any) -> Any:
        import numpy as np

        result = np.arange(items) if isinstance(items, int) else np.array(items)
        self.shuffle(result)
        return result

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        return loc + scale * self.many(self.bell, size)

    def gauss(self, mu: Any = 0.0, sigma: Any = 1.0) -> Any:
        return self.normal(mu, sigma)

    def standard_normal(self, size: Any = None) -> Any:
        return self.normal(size=size)

    def randn(self, *size: int) -> Any:
        return self.normal(size=size)

    def expovariate(self, rate: Any = 1.0) -> Any:
        return -math.log(1 - self.draw()) / rate

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        return self.many(lambda: -scale * math.log(1 - self.draw()), size)


class JavaStream(Stream):
    """java.util.Random. Its nextGaussian with a mean has another method, which is not here."""

    def start(self, seed: Any) -> None:
        self.state = int(seed ^ 0x5DEECE66D) % 2**48

    def bits(self, count: int) -> int:
        self.state = (self.state * 0x5DEECE66D + 11) % 2**48
        return self.state >> (48 - count)

    def draw(self) -> float:
        return ((self.bits(26) << 27) + self.bits(27)) / 2**53

    def own_below(self, bound: int) -> int:
        # With an origin, as in nextInt(1, 9), a power of two takes the low bits.
        if "origin" in self.way and bound & (bound - 1) == 0:
            return self.bits(32) % bound
        while True:
            bits = self.bits(31)
            if bound & (bound - 1) == 0:
                return bound * bits >> 31
            if bits < 2**31 - 2**31 % bound:
                return bits % bound

    def bell(self) -> float:
        value, self.spare = (
            self.polar_pair(fdlibm_log) if self.spare is None else (self.spare, None)
        )
        return float(value)


class TwisterStream(Stream):
    """MT19937 under its classic seeding. `way` may name a divisor of one draw."""

    def start(self, seed: Any) -> None:
        words = [seed % 2**32]
        for i in range(1, 624):
            words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + i) % 2**32)
        self.load(words)

    def load(self, words: Any) -> None:
        self.twister = Twister()
        self.twister.setstate((3, (*words, 624), None))

    def bits(self) -> int:
        return self.twister.getrandbits(32)

    def draw(self) -> float:
        if "max" not in self.way:
            return self.twister.random()
        return self.bits() / (2**32 - ("max + 1" not in self.way))

    def own_below(self, bound: int) -> int:
        return self.bits() % bound


class PhpStream(TwisterStream):
    """mt_srand, and mt_rand over mt_getrandmax."""

    def draw(self) -> float:
        return (self.bits() >> 1) / (2**31 - ("max + 1" not in self.way))

    def own_below(self, bound: int) -> int:
        bits = self.bits()
        if "remainder" in self.way:
            return (bits >> 1) % bound
        return bits % bound if bits < 2**32 - 2**32 % bound else self.own_below(bound)


class CppStream(TwisterStream):
    """std::mt19937 under the distributions of libstdc++."""

    def draw(self) -> float:
        return (self.bits() + self.bits() * 2.0**32) / 2**64

    def own_below(self, bound: int) -> int:
        product = self.bits() * bound
        return product >> 32 if product % 2**32 >= 2**32 % bound else self.own_below(bound)

    def bell(self) -> float:
        self.spare, value = self.polar_pair(math.log) if self.spare is None else (None, self.spare)
        return float(value)

    def shuffle(self, items: Any) -> None:
        """std::shuffle takes two picks from each draw."""
        order, picks = list(range(len(items))), [0]
        picks += [self.below(2)] if len(items) % 2 == 0 else []
        while len(picks) < len(items):
            picks += divmod(self.below((len(picks) + 1) * (len(picks) + 2)), len(picks) + 2)
        for i, j in enumerate(picks[: len(items)]):
            order[i], order[j] = order[j], order[i]
        items[:] = items[order] if hasattr(items, "shape") else [items[i] for i in order]


class RStream(TwisterStream):
    """set.seed, with runif, rnorm and sample as they are from R 3.6."""

    def start(self, seed: Any) -> None:
        words = [seed]
        for _ in range(675):
            words.append((69069 * words[-1] + 1) % 2**32)
        self.load(words[52:])

    def draw(self) -> float:
        return self.bits() / 2**32

    def own_below(self, bound: int) -> int:
        width, value = (bound - 1).bit_length(), 0
        for _ in range(width // 16 + 1):
            value = (value << 16 | self.bits() >> 16) % 2**width
        return value if value < bound else self.own_below(bound)

    def bell(self) -> float:
        return statistics.NormalDist().inv_cdf((int(2**27 * self.draw()) + self.draw()) / 2**27)

    def shuffle(self, items: Any) -> None:
        rest, order = list(range(len(items))), []
        while rest:
            pick = self.below(len(rest))
            order.append(rest[pick])
            rest[pick] = rest[-1]
            rest.pop()
        items[:] = items[order] if hasattr(items, "shape") else [items[i] for i in order]


class GlibcStream(Stream):
    """srand, and rand over RAND_MAX."""

    def start(self, seed: Any) -> None:
        self.words = [seed or 1]
        for _ in range(30):
            self.words.append(16807 * self.words[-1] % 2147483647)
        self.words = self.words[3:] + self.words[:3]
        for _ in range(310):
            self.bits()

    def bits(self) -> int:
        self.words.append((self.words[-3] + self.words.pop(0)) % 2**32)
        return int(self.words[-1] >> 1)

    def draw(self) -> float:
        return self.bits() / (2**31 - ("max + 1" not in self.way))

    def own_below(self, bound: int) -> int:
        return self.bits() % bound


class ErlangStream(Stream):
    """:rand.seed(:exsss, seed), or with the seed three times in a tuple."""

    def start(self, seed: Any) -> None:
        words, state, is_tuple = [], 0, "tuple" in self.way
        for turn in range(2 + is_tuple):
            state = ((state ^ seed if is_tuple or not turn else state) + 0x9E3779B97F4A7C15) % 2**64
            word = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
            word = (word ^ word >> 27) * 0x94D049BB133111EB % 2**64
            words.append((word ^ word >> 31) % 2**58)
        self.words = words[-2:]

    def bits(self) -> int:
        old, new = self.words
        mixed = (old ^ old << 24) % 2**58
        self.words = [new, mixed ^ new ^ mixed >> 11 ^ new >> 41]
        scrambled = new * 5 % 2**58
        return int((scrambled << 7 | scrambled >> 51) * 9 % 2**58)

    def draw(self) -> float:
        return (self.bits() >> 5) / 2**53

    def own_below(self, bound: int) -> int:
        bits = self.bits()
        return bits % bound if bits < 2**58 - 2**58 % bound else self.own_below(bound)


class PythonStream(Stream):
    """The standard library's, for a script that uses NumPy's."""

    def start(self, seed: Any) -> None:
        self.twister = Twister(seed)

    def draw(self) -> float:
        return self.twister.random()

    def own_below(self, bound: int) -> int:
        return self.twister.randrange(bound)

    def bell(self) -> float:
        return self.twister.gauss(0, 1)


class NumpyStream(Stream):
    """default_rng, or the `legacy` RandomState."""

    def start(self, seed: Any) -> None:
        self.source: Any = (
            np.random.RandomState if "legacy" in self.way else np.random.default_rng
        )(seed)

    def draw(self) -> float:
        return float(self.source.random())

    def own_below(self, bound: int) -> int:
        return int((self.source.randint if "legacy" in self.way else self.source.integers)(bound))

    def bell(self) -> float:
        return float(self.source.standard_normal())

    def shuffle(self, items: Any) -> None:
        self.source.shuffle(items)


def take_over(module: Any, stream: Any) -> None:
    """Makes a module's functions draw from the stream."""
    for name in dir(stream):
        if hasattr(module, name) and not name.startswith("_"):
            setattr(module, name, getattr(stream, name))
