<?php

const PENCE = ['letter' => 195, 'packet' => 320, 'small' => 445, 'medium' => 699, 'large' => 1250];
const WEEKEND_SURCHARGE = 80;

function band(int $grams): string
{
    return match (true) {
        $grams < 500 => 'letter',
        $grams < 1000 => 'packet',
        $grams < 2000 => 'small',
        $grams < 5000 => 'medium',
        default => 'large',
    };
}

$parcels = [];
foreach (array_slice(file('data.csv', FILE_IGNORE_NEW_LINES), 1) as $line) {
    [$posted, $grams] = str_getcsv($line);
    $grams = (int) $grams;
    $band = band($grams);
    $weekend = (int) (new DateTimeImmutable($posted))->format('w') >= 5;
    $pence = PENCE[$band] + ($weekend ? WEEKEND_SURCHARGE : 0);
    $parcels[] = compact('grams', 'band', 'weekend', 'pence');
}
$total = fn (array $rows, string $key) => array_sum(array_column($rows, $key));

echo "band,parcels,mean_grams,pence\n";
foreach (array_keys(PENCE) as $band) {
    $rows = array_filter($parcels, fn ($parcel) => $parcel['band'] === $band);
    if ($rows) {
        $mean = json_encode($total($rows, 'grams') / count($rows));
        echo implode(',', [$band, count($rows), $mean, $total($rows, 'pence')]), "\n";
    }
}
echo 'weekend share,', json_encode($total($parcels, 'weekend') / count($parcels)), "\n";
echo 'pence per kg,', json_encode($total($parcels, 'pence') / $total($parcels, 'grams') * 1000), "\n";
