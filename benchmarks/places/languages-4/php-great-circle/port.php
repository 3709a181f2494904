<?php

const RADIUS = 6371.0088;

final class Airport
{
    private float $lat;
    private float $lon;

    public function __construct(public readonly string $code, float $lat, float $lon)
    {
        $this->lat = deg2rad($lat);
        $this->lon = deg2rad($lon);
    }

    public function distanceTo(self $to): float
    {
        $h = sin(($to->lat - $this->lat) / 2) ** 2
            + cos($this->lat) * cos($to->lat) * sin(($to->lon - $this->lon) / 2) ** 2;
        return 2 * RADIUS * asin(sqrt($h));
    }

    public function bearingTo(self $to): float
    {
        $dLon = $to->lon - $this->lon;
        $y = sin($dLon) * cos($to->lat);
        $x = cos($this->lat) * sin($to->lat) - sin($this->lat) * cos($to->lat) * cos($dLon);
        return fmod(rad2deg(atan2($y, $x)) + 360, 360);
    }
}

function tour(array $airports): array
{
    $here = array_shift($airports);
    $route = [$here];
    while ($airports) {
        usort($airports, fn($a, $b) => $here->distanceTo($a) <=> $here->distanceTo($b));
        $route[] = $here = array_shift($airports);
    }
    return [...$route, $route[0]];
}

$route = tour([
    new Airport('LIS', 38.774, -9.134), new Airport('KEF', 63.985, -22.606),
    new Airport('YUL', 45.471, -73.741), new Airport('BOG', 4.702, -74.147),
    new Airport('DKR', 14.74, -17.49), new Airport('NBO', -1.319, 36.928),
    new Airport('HEL', 60.317, 24.963), new Airport('SCL', -33.393, -70.786),
]);
$hours = 0.0;
for ($k = 1; $k < count($route); $k++) {
    [$from, $to] = [$route[$k - 1], $route[$k]];
    $km = $from->distanceTo($to);
    $hours += $km / 840 + 0.75;
    echo "leg $k to: {$to->code}\n";
    printf("leg %d km: %.17g\n", $k, $km);
    printf("leg %d bearing: %.17g\n", $k, $from->bearingTo($to));
}
printf("hours: %.17g\n", $hours);
