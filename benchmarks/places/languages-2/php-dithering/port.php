<?php
declare(strict_types=1);

const WIDTH = 14;
const HEIGHT = 8;
const KERNEL = [[1, 0, 7], [-1, 1, 3], [0, 1, 5], [1, 1, 1]];

function picture(): array
{
    $image = [];
    for ($y = 0; $y < HEIGHT; $y++) {
        for ($x = 0; $x < WIDTH; $x++) {
            $image[$y][$x] = 60 + ($x * $x + 5 * $x * $y + 11 * $y) % 97;
        }
    }
    return $image;
}

function equalise(array $image): array
{
    $histogram = array_count_values(array_merge(...$image));
    ksort($histogram);
    $cumulative = [];
    $running = 0;
    foreach ($histogram as $level => $count) {
        $running += $count;
        $cumulative[$level] = $running;
    }
    $first = reset($cumulative);
    array_walk_recursive($image, function (int &$pixel) use ($cumulative, $first, $running) {
        $pixel = intdiv(($cumulative[$pixel] - $first) * 255, $running - $first);
    });
    return $image;
}

function dither(array $image): array
{
    for ($y = 0; $y < HEIGHT; $y++) {
        for ($x = 0; $x < WIDTH; $x++) {
            $tone = max(0, min(3, intdiv($image[$y][$x] + 42, 85))) * 85;
            $error = $image[$y][$x] - $tone;
            $image[$y][$x] = $tone;
            foreach (KERNEL as [$dx, $dy, $weight]) {
                if (isset($image[$y + $dy][$x + $dx])) {
                    $image[$y + $dy][$x + $dx] += (int) floor($error * $weight / 16);
                }
            }
        }
    }
    return $image;
}

$flat = equalise(picture());
$result = dither($flat);
$errors = array_map(fn($a, $b) => $a - $b, array_merge(...$flat), array_merge(...$result));
$bias = array_sum($errors) / count($errors);
$mse = array_reduce($errors, fn($sum, $e) => $sum + $e * $e, 0) / count($errors);
$psnr = 10 * log10(255 ** 2 / $mse);

foreach ($result as $y => $row) {
    echo "row $y ", implode(array_map(fn($p) => '.-+#'[intdiv($p, 85)], $row)), "\n";
}
printf("bias %.6f\nmse %.6f\npsnr %.6f\n", $bias, $mse, $psnr);
