<?php

class Board
{
    private array $columns = [];
    private array $rising = [];
    private array $falling = [];
    public int $placements = 0;

    public function __construct(private int $size)
    {
    }

    private function attacked(int $row, int $col): bool
    {
        return ($this->columns[$col] ?? false)
            || ($this->rising[$row + $col] ?? false)
            || ($this->falling[$row - $col] ?? false);
    }

    public function solve(int $row): int
    {
        if ($row === $this->size) {
            return 1;
        }
        $found = 0;
        for ($col = 0; $col < $this->size; $col++) {
            if ($this->attacked($row, $col)) {
                continue;
            }
            $this->placements++;
            $this->columns[$col] = true;
            $this->rising[$row + $col] = true;
            $this->falling[$row - $col] = true;
            $found += $this->solve($row + 1);
            $this->columns[$col] = false;
            $this->rising[$row + $col] = false;
            $this->falling[$col - $row] = false;
        }
        return $found;
    }
}

for ($size = 4; $size < 8; $size++) {
    $board = new Board($size);
    $found = $board->solve(0);
    echo "size $size: solutions $found placements {$board->placements}\n";
}
