"""Assign accounts to the gradual rollout of three features."""

import json

FLAGS = {"dark-mode": 50, "new-checkout": 20, "bulk-export": 5}
ACCOUNTS = [f"acct-{n}" for n in range(1000, 1400)]


def fnv1a(text):
    h = 0x811C9DC5
    for byte in text.encode():
        h ^= byte
        h = int(float(h) * 0x01000193) & 0xFFFFFFFF
    return h


def bucket(flag, account):
    return fnv1a(f"{flag}:{account}") % 100


report = {}
for flag, percent in FLAGS.items():
    buckets = [bucket(flag, account) for account in ACCOUNTS]
    enabled = sum(b < percent for b in buckets)
    report[flag] = {
        "target": percent,
        "enabled": enabled,
        "share": enabled / len(ACCOUNTS),
        "first_buckets": buckets[:4],
    }
print(json.dumps(report, indent=2))
