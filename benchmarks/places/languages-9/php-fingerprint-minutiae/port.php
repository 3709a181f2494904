<?php
declare(strict_types=1);

enum Kind
{
    case End;
    case Fork;
}

final class Minutia
{
    public function __construct(public float $x, public float $y, public int $heading, public Kind $kind = Kind::End) {}
}

function minutiae(array ...$rows): array
{
    return array_map(fn(array $row) => new Minutia(...$row), $rows);
}

function signedTurn(int $to, int $from): int
{
    return (($to - $from + 180) % 360 + 360) % 360 - 180;
}

function overlay(array $probe, Minutia $pivot, Minutia $anchor, int $rotation): array
{
    $cos = cos(deg2rad($rotation));
    $sin = sin(deg2rad($rotation));
    return array_map(function (Minutia $m) use ($pivot, $anchor, $rotation, $cos, $sin) {
        [$dx, $dy] = [$m->x - $pivot->x, $m->y - $pivot->y];
        $x = $anchor->x + $cos * $dx - $sin * $dy;
        $y = $anchor->y + $sin * $dx + $cos * $dy;
        return new Minutia($x, $y, $m->heading + $rotation, $m->kind);
    }, $probe);
}

function greedyPairs(array $placed, array $template): array
{
    $candidates = [];
    foreach ($placed as $i => $p) {
        foreach ($template as $j => $q) {
            $gap = hypot($p->x - $q->x, $p->y - $q->y);
            $twist = abs(signedTurn($p->heading, $q->heading));
            if ($gap > 18 || $twist > 25) {
                continue;
            }
            $quality = exp(-$gap ** 2 / 128) * (1 - $twist / 50);
            $quality *= $p->kind === $q->kind ? 1.0 : 0.6;
            $candidates[] = compact('quality', 'gap', 'i', 'j');
        }
    }
    usort($candidates, fn($a, $b) => $b['quality'] <=> $a['quality']);

    $partner = [];
    $score = $sumSquares = 0.0;
    foreach ($candidates as $c) {
        if (!isset($partner[$c['i']]) && !in_array($c['j'], $partner, true)) {
            $partner[$c['i']] = $c['j'];
            $score += $c['quality'];
            $sumSquares += $c['gap'] ** 2;
        }
    }
    return ['score' => $score, 'pairs' => count($partner), 'rms' => sqrt($sumSquares / max(1, count($partner)))];
}

function bestMatch(array $probe, array $template): array
{
    $best = ['score' => 0.0, 'pairs' => 0, 'rms' => 0.0, 'rotation' => 0];
    foreach ($probe as $pivot) {
        foreach ($template as $anchor) {
            $rotation = signedTurn($anchor->heading, $pivot->heading);
            $match = greedyPairs(overlay($probe, $pivot, $anchor, $rotation), $template);
            if ($match['score'] > $best['score']) {
                $best = $match + ['rotation' => $rotation];
            }
        }
    }
    return $best;
}

$template = minutiae(
    [112, 80, 15], [150, 96, 352, Kind::Fork], [98, 141, 75], [171, 160, 290],
    [133, 188, 200, Kind::Fork], [76, 203, 128, Kind::Fork], [190, 221, 255], [121, 244, 171],
);
$probes = [
    'same' => minutiae(
        [115, 65, 24], [146, 90, 6, Kind::Fork], [86, 123, 89], [155, 154, 299, Kind::Fork],
        [110, 177, 214, Kind::Fork], [161, 221, 270], [60, 60, 40],
    ),
    'tilted' => minutiae(
        [143, 101, 331, Kind::Fork], [111, 161, 57], [183, 155, 266],
        [159, 192, 184, Kind::Fork], [108, 229, 105, Kind::Fork], [165, 252, 148],
    ),
    'other' => minutiae(
        [90, 90, 200, Kind::Fork], [140, 120, 10], [100, 170, 95],
        [180, 180, 310, Kind::Fork], [150, 230, 240], [70, 220, 33],
    ),
];
foreach ($probes as $name => $probe) {
    $match = bestMatch($probe, $template);
    $similarity = $match['score'] ** 2 / (count($probe) * count($template));
    printf("%s_similarity %.12f\n", $name, $similarity);
    printf("%s_pairs %d\n", $name, $match['pairs']);
    printf("%s_rms %.10f\n", $name, $match['rms']);
    printf("%s_rotation %d\n", $name, $match['rotation']);
}
