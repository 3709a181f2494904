"""Trees and forests. A sample is a pair of cells and label; a tree is a nest of dicts."""

import math
from collections import Counter
from decimal import Context
from fractions import Fraction

from oracle.arithmetic import sequential
from oracle.generator import Generator


def labels_of(samples):
    return [label for _, label in samples]


def gini(rules, labels):
    counts, squares = Counter(labels), []
    for label in rules.iterated("gini.order", list(counts)):
        share = counts[label] / len(labels)
        if rules["gini.share"] == "decimal16":
            share = float(Context(prec=16).divide(counts[label], len(labels)))
        squares.append(math.pow(share, 2.0) if rules["gini.square"] == "pow" else share * share)
    return 1.0 - rules.sum("gini.sum", squares)


def purity(labels):
    return Fraction(sum(count * count for count in Counter(labels).values()), len(labels))


def candidates(rules, samples, column):
    pairs = [(cells[column], label) for cells, label in samples]
    pairs.sort(key=None if rules["split.rows"] == "by_label" else lambda pair: pair[0])
    labels = labels_of(pairs)
    for cut in range(1, len(pairs)):
        a, b = pairs[cut - 1][0], pairs[cut][0]
        if a < b:
            left, right = labels[:cut], labels[cut:]
            score = (len(left) * gini(rules, left) + len(right) * gini(rules, right)) / len(labels)
            cost = -(purity(left) + purity(right)) if rules["split.score"] == "exact" else score
            yield {"cost": cost, "score": score, "column": column, "gap": (a, b)}


def best_candidate(rules, names, samples, drawn):
    orders = {"drawn": drawn, "by_name": sorted(drawn, key=lambda column: names[column])}
    best = None
    for column in orders.get(rules["split.columns"], sorted(drawn)):
        for candidate in candidates(rules, samples, column):
            if (
                best is None
                or candidate["cost"] < best["cost"]
                or (candidate["cost"] == best["cost"] and rules["split.tie"] == "last")
            ):
                best = candidate
    return best


def threshold(rules, a, b):
    value = {"halves": a / 2 + b / 2, "lower": a}.get(rules["split.threshold"], (a + b) / 2)
    return value if math.isfinite(value) and value != b else a


def goes_left(rules, split, cells):
    value = cells[split["column"]]
    if rules["split.compare"] == "lt":
        return value < split["threshold"]
    return value <= split["threshold"]


def grow(rules, names, samples, draw_columns, depth_limit, depth=0):
    labels = labels_of(samples)
    leaf = {"labels": labels, "label": rules.most_frequent("leaf.tie", labels)}
    if (depth_limit and depth == depth_limit) or len(set(labels)) == 1:
        return leaf
    split = best_candidate(rules, names, samples, draw_columns())
    if split is None:
        return leaf
    split.update(labels=labels, impurity=gini(rules, labels))
    split["threshold"] = threshold(rules, *split["gap"])
    left = [sample for sample in samples if goes_left(rules, split, sample[0])]
    right = [sample for sample in samples if not goes_left(rules, split, sample[0])]
    if not left:
        return leaf
    split["L"] = grow(rules, names, left, draw_columns, depth_limit, depth + 1)
    split["R"] = grow(rules, names, right, draw_columns, depth_limit, depth + 1)
    return split


def walk(node, path=""):
    yield path, node
    if "label" not in node:
        yield from walk(node["L"], path + "L")
        yield from walk(node["R"], path + "R")


def splits_of(tree):
    return [node for _, node in walk(tree) if "label" not in node]


def record_nodes(steps, root, names, tree):
    for path, node in walk(tree):
        fields = steps[f"{root}/{path}" if path else root] = {"rows": len(node["labels"])}
        if "label" in node:
            fields["label"] = node["label"]
        else:
            fields.update(impurity=node["impurity"], column=names[node["column"]])
            fields.update(left=len(node["L"]["labels"]))
            fields.update(threshold=node["threshold"], score=node["score"])


def leaf_of(rules, node, cells):
    while "label" not in node:
        node = node["L" if goes_left(rules, node, cells) else "R"]
    return node


def normalised(rules, totals):
    keys = rules.iterated("importance.order", list(totals))
    total = rules.sum("importance.sum", [totals[key] for key in keys])
    return {key: value / total for key, value in totals.items()} if total else totals


def tree_importances(rules, names, columns, tree):
    totals = {names[column]: 0.0 for column in sorted(columns)}
    for node in splits_of(tree):
        totals[names[node["column"]]] += len(node["labels"]) * (node["impurity"] - node["score"])
    return totals if rules["importance.average"] == "pooled" else normalised(rules, totals)


def forest_importances(rules, names, per_tree):
    totals = {}
    for name in names:
        values = [shares[name] for shares in per_tree if name in shares]
        if rules["importance.average"] == "divide_last":
            totals[name] = sequential(values) / len(per_tree)
        else:
            totals[name] = sequential([value / len(per_tree) for value in values])
    return normalised(rules, totals)


def vote(rules, trees, cells):
    leaves = [leaf_of(rules, tree, cells) for tree in trees]
    if rules["forest.vote"] != "soft":
        return rules.most_frequent("vote.tie", [leaf["label"] for leaf in leaves])

    def mean_share(label):
        shares = [leaf["labels"].count(label) / len(leaf["labels"]) for leaf in leaves]
        return sequential(shares) / len(leaves)

    return max(sorted({label for leaf in leaves for label in leaf["labels"]}), key=mean_share)


def fit_tree(steps, rules, names, train, depth_limit):
    tree = grow(rules, names, train, lambda: list(range(len(names))), depth_limit)
    record_nodes(steps, "tree", names, tree)
    return lambda cells: leaf_of(rules, tree, cells)["label"]


def fit_forest(steps, rules, names, train, model, given, depth_limit):
    generator, trees, per_tree = Generator(given["seed"]), [], []

    def draw_columns():
        return generator.shuffled(len(names), rules["shuffle.direction"])[: given["max_features"]]

    for index in range(given["trees"]):
        root, rows = f"{model}/tree/{index}", [generator.next_int(len(train)) for _ in train]
        per_node = rules["forest.features"] == "per_node"
        columns = list(range(len(names))) if per_node else draw_columns()
        steps[f"{root}/sample"] = {"rows": rows, "columns": [names[i] for i in sorted(columns)]}
        samples = [train[row] for row in rows]
        tree = grow(rules, names, samples, draw_columns if per_node else columns.copy, depth_limit)
        record_nodes(steps, root, names, tree)
        trees.append(tree)
        per_tree.append(tree_importances(rules, names, columns, tree))
        steps[f"{root}/importances"] = {"values": list(per_tree[-1].values())}
    totals = forest_importances(rules, names, per_tree)
    steps[f"{model}/importances"] = {"values": list(totals.values())}
    steps[f"{model}/splits"] = {"count": sum(len(splits_of(tree)) for tree in trees)}
    return lambda cells: vote(rules, trees, cells)
