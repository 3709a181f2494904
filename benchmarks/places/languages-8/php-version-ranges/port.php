<?php
declare(strict_types=1);

const RELEASES = [
    'router' => '1.2.0 1.9.4 1.10.1 2.0.0-rc1 1.2.7 2.0.0 2.3.1 1.3.0 1.11.0-beta',
    'logger' => '0.4.2 0.4.11 0.5.0 0.3.9 1.0.0 0.4.0 0.12.3',
    'mailer' => '3.1.0 3.1.5 3.2.0 4.0.0-alpha 3.14.2 2.8.8 4.1.0 5.0.2',
    'cache' => '7.0.1 6.4.12 6.4.3 7.2.0 6.0.0 5.4.40 7.1.9',
];
const WANTED = [
    'router' => ['range' => '^1.2.7', 'locked' => '1.2.7'],
    'logger' => ['range' => '^0.4.2', 'locked' => '0.4.2'],
    'mailer' => ['range' => '~3.1 || >=4.1 <5', 'locked' => '3.1.0'],
    'cache' => ['range' => '>6.0.0 <=7.1.9 !=6.4.3', 'locked' => '6.4.12'],
];

function parseVersion(string $text): array
{
    [$core] = explode('-', $text);
    return array_pad(array_map('intval', explode('.', $core)), 3, 0);
}

function termHolds(array $version, string $term): bool
{
    $width = strspn($term, '^~<>=!');
    $bound = parseVersion(substr($term, $width));
    [$major, $minor] = $bound;
    $nextMajor = [$major + 1, 0, 0];
    $nextMinor = [$major, $minor + 1, 0];
    return match (substr($term, 0, $width)) {
        '^' => $version >= $bound && $version < ($major > 0 ? $nextMajor : $nextMinor),
        '~' => $version >= $bound && $version < $nextMinor,
        '>' => $version > $bound,
        '>=' => $version >= $bound,
        '<' => $version < $bound,
        '<=' => $version <= $bound,
        '!=' => $version !== $bound,
    };
}

function satisfies(array $version, string $range): bool
{
    foreach (explode('||', $range) as $branch) {
        foreach (explode(' ', trim($branch)) as $term) {
            if (!termHolds($version, $term)) {
                continue 2;
            }
        }
        return true;
    }
    return false;
}

function stableReleases(string $package): array
{
    $tags = array_filter(explode(' ', RELEASES[$package]), fn($tag) => !str_contains($tag, '-'));
    sort($tags, SORT_NATURAL);
    return array_map(parseVersion(...), $tags);
}

function versionCode(array $version): int
{
    return array_reduce($version, fn(int $code, int $part) => $code * 100 + $part, 0);
}

function staleness(array $locked, array $releases): int
{
    $newer = array_filter($releases, fn($release) => $release > $locked);
    return array_sum(array_map(fn($release) => match (true) {
        $release[0] !== $locked[0] => 25,
        $release[1] !== $locked[1] => 5,
        default => 1,
    }, $newer));
}

$pressure = 0;
foreach (WANTED as $package => ['range' => $range, 'locked' => $locked]) {
    $stable = stableReleases($package);
    $allowed = array_filter($stable, fn($version) => satisfies($version, $range));
    $score = staleness(parseVersion($locked), $stable);
    $pressure += $score * count($allowed);
    printf("%s allowed %d\n", $package, count($allowed));
    printf("%s lowest %d\n", $package, versionCode(reset($allowed)));
    printf("%s highest %d\n", $package, versionCode(end($allowed)));
    printf("%s staleness %d\n", $package, $score);
}
echo "upgrade pressure $pressure\n";
