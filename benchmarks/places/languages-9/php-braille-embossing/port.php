<?php
declare(strict_types=1);

const TEXT = 'The children and their mother went out for the evening with 12 friends . '
    . 'Nothing in the northern station was as striking as the shining engine 407 '
    . 'and you can still hear it thunder through the other towers';

final class Translator
{
    private const DECADE = [1, 3, 9, 25, 17, 11, 27, 19, 10, 26];
    private const WORD_SIGNS = ['and' => 47, 'for' => 63, 'the' => 46, 'with' => 62, 'you' => 61, 'can' => 9, 'it' => 45, 'as' => 53];
    public const GROUP_SIGNS = [
        'th' => 57, 'the' => 46, 'ch' => 33, 'sh' => 41, 'er' => 59, 'ou' => 51,
        'ow' => 42, 'st' => 12, 'in' => 20, 'ing' => 44, 'en' => 34,
    ];

    public array $usage = [];

    private static function letterCell(string $char): int
    {
        $index = ord($char) - ord('a') - ($char > 'w' ? 1 : 0);
        return match ($char) {
            'w' => 58,
            '.' => 50,
            default => self::DECADE[$index % 10] | [0, 4, 36][intdiv($index, 10)],
        };
    }

    public function translate(string $word): array
    {
        if (preg_match('/^\d+$/', $word)) {
            $digitCell = fn(string $d): int => self::DECADE[((int) $d + 9) % 10];
            return [60, ...array_map($digitCell, str_split($word))];
        }
        $rest = strtolower($word);
        $cells = $rest[0] !== $word[0] ? [32] : [];
        if (isset(self::WORD_SIGNS[$rest])) {
            return [...$cells, self::WORD_SIGNS[$rest]];
        }
        while ($rest !== '') {
            foreach ([3, 2] as $size) {
                $head = substr($rest, 0, $size);
                if (isset(self::GROUP_SIGNS[$head])) {
                    $cells[] = self::GROUP_SIGNS[$head];
                    $this->usage[$head] = ($this->usage[$head] ?? 0) + 1;
                    $rest = substr($rest, $size);
                    continue 2;
                }
            }
            $cells[] = self::letterCell($rest[0]);
            $rest = substr($rest, 1);
        }
        return $cells;
    }
}

function pinStrikes(array $cells, int $pin): int
{
    $mask = 1 << ($pin - 1);
    return count(array_filter($cells, fn(int $cell): bool => ($cell & $mask) !== 0));
}

$translator = new Translator();
$page = [];
foreach (explode(' ', TEXT) as $word) {
    $page = [...$page, ...$translator->translate($word), 0];
}
array_pop($page);

echo 'cells ', count($page), "\n";
printf("saving %.10f\n", 100 * (1 - count($page) / strlen(TEXT)));
foreach (range(1, 6) as $pin) {
    echo "pin_$pin ", pinStrikes($page, $pin), "\n";
}
$toggles = 0;
for ($i = 1; $i < count($page); $i++) {
    $toggles += substr_count(decbin($page[$i - 1] ^ $page[$i]), '1');
}
echo "toggles $toggles\n";
echo 'distinct ', count(array_unique($page)), "\n";

$usage = $translator->usage;
ksort($usage);
arsort($usage);
foreach (array_slice(array_keys($usage), 0, 5) as $i => $group) {
    printf("group_%d %d %d\n", $i + 1, Translator::GROUP_SIGNS[$group], $usage[$group]);
}
