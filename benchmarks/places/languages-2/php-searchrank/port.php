<?php
declare(strict_types=1);

const DOCS = [
    'soup' => 'Simmer the onions and carrots, then blend the soup with roasted garlic.',
    'bread' => 'Baking bread needs flour, water and salt; bread is baked in a hot oven.',
    'roast' => 'Roasting carrots in the oven: oil, salt, garlic and more garlic.',
    'salad' => 'A salad of raw carrot, red onion and salted nuts.',
    'cake' => 'Carrot cake is baked slowly with flour, eggs, oil and grated carrots in a low oven.',
];
const QUERIES = ['roasted garlic carrots', 'baking with flour in an oven', 'salt, oil and onions'];
const STOP_WORDS = ['the', 'and', 'then', 'with', 'more'];

function stem(string $word): string
{
    foreach (['ing', 'ed', 's'] as $suffix) {
        if (str_ends_with($word, $suffix) && strlen($word) - strlen($suffix) >= 3) {
            return substr($word, 0, -strlen($suffix));
        }
    }
    return $word;
}

function tokenize(string $text): array
{
    preg_match_all('/[a-z]+/', strtolower($text), $matches);
    $words = array_filter($matches[0], fn($word) => strlen($word) > 2);
    return array_map(stem(...), array_diff($words, STOP_WORDS));
}

final class SearchIndex
{
    private const K1 = 1.4;
    private const B = 0.75;

    private array $bags;
    public array $docFrequency = [];
    public float $averageLength;

    public function __construct(array $docs)
    {
        $this->bags = array_map(fn($text) => array_count_values(tokenize($text)), $docs);
        $this->averageLength = array_sum(array_map('array_sum', $this->bags)) / count($docs);
        foreach ($this->bags as $bag) {
            foreach (array_keys($bag) as $term) {
                $this->docFrequency[$term] = ($this->docFrequency[$term] ?? 0) + 1;
            }
        }
    }

    public function search(string $query, int $limit): array
    {
        $terms = tokenize($query);
        $scores = array_map(fn($bag) => $this->score($bag, $terms), $this->bags);
        arsort($scores);
        return array_slice($scores, 0, $limit);
    }

    private function score(array $bag, array $terms): float
    {
        $total = 0.0;
        $norm = self::K1 * (1 - self::B + self::B * array_sum($bag) / $this->averageLength);
        foreach ($terms as $term) {
            $tf = $bag[$term] ?? 0;
            $df = $this->docFrequency[$term] ?? 0;
            $idf = log(1 + (count($this->bags) - $df + 0.5) / ($df + 0.5));
            $total += $idf * $tf * (self::K1 + 1) / ($tf + $norm);
        }
        return $total;
    }
}

$index = new SearchIndex(DOCS);
printf("vocabulary %d\n", count($index->docFrequency));
printf("average length %.6f\n", $index->averageLength);
foreach (QUERIES as $i => $query) {
    foreach ($index->search($query, 3) as $name => $score) {
        printf("query %d %s %.8f\n", $i + 1, $name, $score);
    }
}
