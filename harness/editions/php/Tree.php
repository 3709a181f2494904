<?php

declare(strict_types=1);

namespace Edition;

/** A decision tree: a Leaf, or a Split with two subtrees. */
abstract class Tree implements Model
{
    /**
     * @param int $maxDepth 0 for no limit
     * @param ?array<int, string> $columns the names of those to cut on, by index; null for all
     */
    public static function fit(
        Samples $train,
        int $maxDepth,
        Rules $rules,
        ?array $columns = null,
    ): self {
        $search = new CutSearch($columns ?? $train->columns, $rules);
        return self::grow($train, $maxDepth ?: PHP_INT_MAX, $search, $rules);
    }

    private static function grow(Samples $node, int $levels, CutSearch $search, Rules $rules): self
    {
        $isMixed = count(array_count_values($node->labels)) > 1;
        $cut = $levels > 0 && $isMixed ? $search->best($node) : null;
        if ($cut === null) {
            return new Leaf(count($node), Labels::majority($node->labels));
        }
        $left = $right = [];
        foreach ($node->rows as $position => $cells) {
            if ($cut->sendsLeft($cells)) {
                $left[] = $position;
            } else {
                $right[] = $position;
            }
        }
        return new Split(
            count($node),
            Gini::ofLabels($node->labels, $rules),
            $cut,
            self::grow($node->take($left), $levels - 1, $search, $rules),
            self::grow($node->take($right), $levels - 1, $search, $rules),
        );
    }

    /** @return array<string, int|float|string> what a trace says about the tree's root */
    abstract public function fields(): array;

    /** @return iterable<string, Tree> by path, in the order node, left subtree, right subtree */
    public function nodes(): iterable
    {
        $waiting = [['', $this]];
        while ($waiting !== []) {
            [$path, $node] = array_pop($waiting);
            yield $path => $node;
            if ($node instanceof Split) {
                array_push($waiting, ["{$path}R", $node->right], ["{$path}L", $node->left]);
            }
        }
    }

    /** @return list<Split> in the order of nodes() */
    public function splits(): array
    {
        $isSplit = static fn (self $node): bool => $node instanceof Split;
        return array_values(array_filter(iterator_to_array($this->nodes(), false), $isSplit));
    }

    public function addSteps(Trace $trace, string $name): void
    {
        foreach ($this->nodes() as $path => $node) {
            $trace->step($path === '' ? $name : "$name/$path", $node->fields());
        }
    }
}
