<?php
declare(strict_types=1);

final class Waypoint
{
    private const RADIUS = 6371.0088;
    private const ALPHABET = '0123456789bcdefghjkmnpqrstuvwxyz';

    public function __construct(public readonly float $lat, public readonly float $lon)
    {
    }

    /** Returns the distance in kilometres and the initial bearing in degrees. */
    public function legTo(self $other): array
    {
        $from = deg2rad($this->lat);
        $to = deg2rad($other->lat);
        $deltaLon = deg2rad($other->lon) - deg2rad($this->lon);
        $h = sin(($to - $from) / 2) ** 2 + cos($from) * cos($to) * sin($deltaLon / 2) ** 2;
        $east = sin($deltaLon) * cos($to);
        $north = cos($from) * sin($to) - sin($from) * cos($to) * cos($deltaLon);
        $bearing = fmod(rad2deg(atan2($east, $north)) + 360, 360);
        return [2 * self::RADIUS * asin(sqrt($h)), $bearing];
    }

    public function geohash(int $length): string
    {
        $bounds = ['lon' => [-180.0, 180.0], 'lat' => [-90.0, 90.0]];
        $hash = '';
        $value = 0;
        for ($bit = 0; $bit < 5 * $length; $bit++) {
            $axis = $bit % 2 === 0 ? 'lon' : 'lat';
            $mid = array_sum($bounds[$axis]) / 2;
            $upper = $this->$axis >= $mid;
            $bounds[$axis][$upper ? 0 : 1] = $mid;
            $value = ($value << 1) | (int) $upper;
            if ($bit % 5 === 4) {
                $hash .= self::ALPHABET[$value];
                $value = 0;
            }
        }
        return $hash;
    }
}

$route = [
    new Waypoint(38.69, -9.42),
    new Waypoint(28.13, -15.41),
    new Waypoint(14.91, -23.52),
    new Waypoint(-8.06, -34.86),
    new Waypoint(-33.9, 18.43),
];

$totalKm = $totalHours = 0.0;
foreach (array_slice($route, 1, preserve_keys: true) as $i => $stop) {
    [$km, $bearing] = $route[$i - 1]->legTo($stop);
    $knots = 11 + 1.5 * cos(deg2rad($bearing - 225));
    $totalKm += $km;
    $totalHours += $km / 1.852 / $knots;
    printf("leg %d km %.6f\n", $i, $km);
    printf("leg %d bearing %.6f\n", $i, $bearing);
    printf("leg %d ends %s\n", $i, $stop->geohash(6));
}
printf("total km %.6f\n", $totalKm);
printf("total hours %.6f\n", $totalHours);
