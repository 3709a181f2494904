<?php
// Split an access log into visits and summarise it.

const ACCESS_LOG = <<<'LOG'
09:00:05 ann /home 200 5120
09:00:41 bob /home 200 5120
09:02:10 ann /shop?page=2 200 18400
09:03:55 cyd /blog 304 0
09:07:30 ann /cart 500 310
09:15:12 bob /shop 200 17950
09:33:55 cyd /blog?tag=tea 200 9040
09:48:20 ann /cart 200 2210
09:49:02 ann /pay 400 150
10:05:47 bob /old 404 512
10:06:30 bob /home 304 0
10:21:09 cyd /shop?page=3 200 16700
10:24:44 cyd /cart 200 2380
LOG;
const IDLE_LIMIT = 1800;

function toSeconds(string $clock): int
{
    [$hour, $minute, $second] = sscanf($clock, '%d:%d:%d');
    return $hour * 3600 + $minute * 60 + $second;
}

function median(array $values): float
{
    sort($values);
    $middle = intdiv(count($values), 2);
    if (count($values) % 2 === 1) {
        return $values[$middle];
    }
    return ($values[$middle - 1] + $values[$middle]) / 2;
}

$byUser = [];
$pageHits = [];
$payloads = [];
$failures = 0;
foreach (explode("\n", ACCESS_LOG) as $entry) {
    [$clock, $user, $url, $status, $bytes] = explode(' ', $entry);
    $byUser[$user][] = toSeconds($clock);
    $path = parse_url($url, PHP_URL_PATH);
    $pageHits[$path] = ($pageHits[$path] ?? 0) + 1;
    if ((int) $status >= 400) {
        $failures++;
    } else {
        $payloads[] = (int) $bytes;
    }
}

foreach ($byUser as $user => $moments) {
    $visits = 1;
    $engaged = 0;
    for ($i = 1; $i < count($moments); $i++) {
        $gap = $moments[$i] - $moments[$i - 1];
        if ($gap > IDLE_LIMIT) {
            $visits++;
        } else {
            $engaged += $gap;
        }
    }
    $minutes = $engaged / $visits / 60;
    printf("%s visits: %d\n", $user, $visits);
    printf("%s minutes per visit: %.2f\n", $user, $minutes);
}

arsort($pageHits);
foreach (array_slice($pageHits, 0, 4) as $path => $hits) {
    printf("hits %s: %d\n", $path, $hits);
}
$errorPercent = 100 * $failures / array_sum($pageHits);
$meanKib = array_sum($payloads) / count($payloads) / 1024;
printf("error percent: %.2f\n", $errorPercent);
printf("median bytes: %.1f\n", median($payloads));
printf("mean KiB: %.3f\n", $meanKib);
