"""Monthly storage bill for a studio's recordings."""

from ctypes import c_int32
from dataclasses import dataclass

PRICE_PER_GIB = 0.023
COPIES = 3
HEADER_BYTES = 44


@dataclass
class Recording:
    title: str
    seconds: int
    rate: int
    channels: int
    bits: int

    def size(self):
        return self.seconds * self.rate * self.channels * (self.bits // 8) + HEADER_BYTES


RECORDINGS = [
    Recording("podcast", 3125, 44100, 2, 16),
    Recording("audiobook", 20410, 44100, 1, 16),
    Recording("choir", 2710, 96000, 6, 24),
    Recording("quartet", 1980, 96000, 2, 24),
    Recording("birdsong", 8640, 48000, 4, 24),
    Recording("jingle", 28, 48000, 2, 16),
]

bill = 0.0
print("title,gib,cost")
for recording in RECORDINGS:
    gib = c_int32(recording.size()).value / 2**30
    cost = gib * COPIES * PRICE_PER_GIB
    bill += cost
    print(f"{recording.title},{gib},{cost}")
print(f"month,,{bill}")
print(f"year,,{bill * 12}")
