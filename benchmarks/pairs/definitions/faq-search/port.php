<?php

const ARTICLES = [
    'How to reset a forgotten password',
    'Change the delivery address of an order',
    'Return a damaged item and get a refund',
    'Track an order that is 3 days late',
    'Add a gift card to your account',
    'Close your account and delete your data',
];
const QUESTIONS = [
    'I need a refund for a late order',
    'reset the password of my account',
    'gift card delivery takes 3 days',
];

function termCounts(string $text): array
{
    preg_match_all('/\w+/', strtolower($text), $found);
    return array_count_values($found[0]);
}

function embed(string $text, array $idf): array
{
    $vector = [];
    foreach (array_intersect_key(termCounts($text), $idf) as $term => $count) {
        $vector[$term] = (1 + log($count)) * $idf[$term];
    }
    $norm = sqrt(array_sum(array_map(fn ($w) => $w * $w, $vector)));
    return array_map(fn ($w) => $w / $norm, $vector);
}

$seenIn = [];
foreach (ARTICLES as $article) {
    foreach (array_keys(termCounts($article)) as $term) {
        $seenIn[$term] = ($seenIn[$term] ?? 0) + 1;
    }
}
$idf = array_map(fn ($df) => log(count(ARTICLES) / $df) + 1, $seenIn);
$index = array_map(fn ($article) => embed($article, $idf), ARTICLES);

foreach (QUESTIONS as $i => $question) {
    $query = embed($question, $idf);
    $row = [];
    foreach ($index as $article) {
        $score = 0.0;
        foreach ($query as $term => $weight) {
            $score += $weight * ($article[$term] ?? 0);
        }
        $row[] = $score;
    }
    $cells = implode(' ', array_map(fn ($s) => sprintf('%.6f', $s), $row));
    printf("question %d: %s best %d\n", $i + 1, $cells, array_search(max($row), $row) + 1);
}
