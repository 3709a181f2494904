<?php

declare(strict_types=1);

namespace Edition;

/** A random forest: each tree has its own sample of the rows and of the columns. */
final class Forest implements Model
{
    /**
     * @param list<Tree> $trees
     * @param list<array{rows: list<int>, columns: array<int, string>}> $samples one per tree
     * @param list<array<array-key, float>> $treeImportances
     * @param array<array-key, float> $importances
     */
    private function __construct(
        private readonly array $trees,
        private readonly array $samples,
        private readonly array $treeImportances,
        public readonly array $importances,
    ) {
    }

    public static function fit(
        Samples $train,
        int $seed,
        int $treeCount,
        int $maxFeatures,
        int $maxDepth,
        Rules $rules,
    ): self {
        $random = new Random($seed);
        $trees = $samples = $perTree = [];
        while (count($trees) < $treeCount) {
            $rows = array_map($random->nextInt(...), array_fill(0, count($train), count($train)));
            $drawn = array_slice($random->permutation(count($train->columns)), 0, $maxFeatures);
            // The intersection has the order of its first array, which is file order.
            $columns = array_intersect_key($train->columns, array_flip($drawn));
            $tree = Tree::fit($train->take($rows), $maxDepth, $rules, $columns);

            $trees[] = $tree;
            $samples[] = ['rows' => $rows, 'columns' => $columns];
            $perTree[] = Importances::ofTree($tree, $columns);
        }
        $importances = Importances::ofForest($perTree, $train->columns);
        return new self($trees, $samples, $perTree, $importances);
    }

    public function predict(array $cells): string
    {
        $vote = static fn (Tree $tree): string => $tree->predict($cells);
        return Labels::majority(array_map($vote, $this->trees));
    }

    public function addSteps(Trace $trace, string $name): void
    {
        $splits = 0;
        foreach ($this->trees as $number => $tree) {
            $root = "$name/tree/$number";
            $trace->step("$root/sample", $this->samples[$number]);
            $tree->addSteps($trace, $root);
            $trace->step("$root/importances", ['values' => $this->treeImportances[$number]]);
            $splits += count($tree->splits());
        }
        $trace->step("$name/importances", ['values' => $this->importances]);
        $trace->step("$name/splits", ['count' => $splits]);
    }
}
