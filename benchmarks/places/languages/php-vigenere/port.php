<?php

const MESSAGE = 'meet the night train at platform seven and bring both maps';
const KEY = 'walnut';

function shift(string $text, string $key, int $direction): string
{
    $result = '';
    $used = 0;
    foreach (str_split($text) as $letter) {
        if ($letter >= 'a' && $letter <= 'z') {
            $offset = ord($key[$used % strlen($key)]) - 97;
            $letter = chr((ord($letter) - 97 + $direction * $offset + 26) % 26 + 97);
            $used++;
        }
        $result .= $letter;
    }
    return $result;
}

$secret = shift(MESSAGE, KEY, 1);
$counts = array_count_values(str_split(str_replace(' ', '', $secret)));
$pairs = array_sum(array_map(fn($n) => intdiv($n * ($n - 1), 2), $counts));
$letters = array_keys($counts);
usort($letters, fn($a, $b) => $counts[$b] <=> $counts[$a] ?: strcmp($a, $b));
echo "secret $secret\n";
echo 'plain ', shift($secret, KEY, -1), "\n";
echo 'distinct ', count($counts), "\n";
echo "pairs $pairs\n";
echo 'common ', implode(array_slice($letters, 0, 4)), "\n";
