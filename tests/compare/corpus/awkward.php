<?php
// PHP constructs that a logging rewriter could break. Prints one labelled line for each.
declare(strict_types=1);
namespace Corpus;

const LIMIT = 3;
function grow(array &$items, int $by = LIMIT): void { $items[] = $by; }
function counter(): int { static $count = 0; return ++$count; }
function halves(int $n) { while ($n > 1) { yield $n => $n >>= 1; } }
class Box {
    const SCALE = 2.5;
    public static int $made = 0;
    public function __construct(public float $size = 1.0) { self::$made++; }
    public function __get($name) { echo "get $name\n"; return 4; }
    public function scaled(): float { return $this->size * self::SCALE; }
}
$items = [3, 1, 2];
grow($items);
sort($items);
echo 'references ' . implode(',', $items) . "\n";
foreach ($items as $key => &$item) $item *= $key;
unset($item);
echo 'loop ', json_encode($items), ' ', count($items), "\n";
$tally = [];
$tally['a']['b'] = ($tally['a']['b'] ?? 0) + 1;
$tally['c'] ??= 5;
$items[counter()] += counter();
echo 'absent ', json_encode($tally), (int) isset($tally['x']['y']), $items[1], "\n";
[$first, [, $second]] = [1, [2, 3]];
[$first, $second] = [$second, $first];
echo "swap $first {$second}\n";
$box = new Box(size: 2);
$box->size /= 8;
printf("object %.3f %d %d\n", $box->scaled(), $box->other, Box::$made);
$add = fn($x) => $x + $first;
$total = 0;
array_map(function ($x) use (&$total, $add) { $total += $add($x); }, $items);
echo 'closures ' . $total . ' ' . max(...$items) . "\n";
foreach (halves(8) as $from => $to): echo "generator $from $to\n"; endforeach;
for ($i = 0, $j = 4; $i < $j; $i++, $j--) {
    switch ($i) {
        case 0: continue 2;
        default: echo 'switch ', match (true) { $j > 2 => 'wide', default => 'narrow' }, "\n";
    }
}
echo 'juggling ', '1.5' + 1, ' ', intdiv(-7, 2) <=> -7 % 2, ' ', 0 ?: 9, ' ', -2 ** 2, "\n";
$base = 1.5;
echo "powers ", -$base ** 2, " ", (int) $base ** 2, " ", -2 ** 2, "\n";
