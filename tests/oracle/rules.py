"""The conventions in force. One that is not chosen reads as "", which means its reference."""

from oracle.arithmetic import SUMS

STRICT = {"split.score": "exact", "gini.order": "sorted"}


class Rules:
    def __init__(self, choices, strict=False, hash_order=()):
        """`hash_order` is the runtime's own order of all labels and columns."""
        self.choices = {**(STRICT if strict else {}), **(choices or {})}
        self.hash_order = list(hash_order)

    def __getitem__(self, convention):
        return self.choices.get(convention, "")

    def sum(self, convention, terms):
        return SUMS[self[convention] or "sequential"](terms)

    def iterated(self, convention, keys):
        """The keys of a map, given in the order of their insertion."""
        rule, _, limit = self[convention].partition(" up_to ")
        if rule == "runtime" or (limit and len(keys) > int(limit)):
            return sorted(keys, key=self.hash_order.index)
        if rule == "sorted":
            return sorted(keys)
        if rule == "reversed":
            return keys[::-1]
        if rule == "integer_first":
            integers = sorted(filter(is_array_index, keys), key=int)
            return integers + [key for key in keys if key not in integers]
        return keys

    def most_frequent(self, convention, labels):
        top = max(map(labels.count, set(labels)))
        tied = [label for label in dict.fromkeys(labels) if labels.count(label) == top]
        return {"last_seen": tied[-1], "sorted": min(tied)}.get(self[convention], tied[0])


def is_array_index(key):
    return key.isascii() and key.isdigit() and str(int(key)) == key and int(key) < 2**32 - 1
