<?php
// Great-circle legs of a flight around the Pacific.

const EARTH_RADIUS = 6371.0088;

final class Airport
{
    public readonly float $lat;
    public readonly float $lon;

    public function __construct(public readonly string $code, float $latDeg, float $lonDeg)
    {
        $this->lat = deg2rad($latDeg);
        $this->lon = deg2rad($lonDeg);
    }

    public function distanceTo(Airport $to): float
    {
        $latTerm = sin(($to->lat - $this->lat) / 2) ** 2;
        $lonTerm = sin(($to->lon - $this->lon) / 2) ** 2;
        $haversine = $latTerm + cos($this->lat) * cos($to->lat) * $lonTerm;
        return 2 * EARTH_RADIUS * asin(sqrt($haversine));
    }

    public function courseTo(Airport $to): float
    {
        $dLon = $to->lon - $this->lon;
        $y = sin($dLon) * cos($to->lat);
        $x = cos($this->lat) * sin($to->lat) - sin($this->lat) * cos($to->lat) * cos($dLon);
        return fmod(rad2deg(atan2($y, $x)) + 360, 360);
    }

    public function halfwayTo(Airport $to): array
    {
        $dLon = $to->lon - $this->lon;
        $x = cos($this->lat) + cos($to->lat) * cos($dLon);
        $y = cos($to->lat) * sin($dLon);
        $midLat = atan2(sin($this->lat) + sin($to->lat), hypot($x, $y));
        $midLon = $this->lon + atan2($y, $x);
        return [rad2deg($midLat), fmod(rad2deg($midLon) + 540, 360) - 180];
    }
}

$stops = [
    new Airport('SFO', 37.6188, -122.3750),
    new Airport('HNL', 21.3187, -157.9224),
    new Airport('AKL', -37.0081, 174.7917),
    new Airport('SYD', -33.9461, 151.1772),
    new Airport('NRT', 35.7653, 140.3856),
    new Airport('ANC', 61.1744, -149.9964),
];

$totalKm = 0.0;
$blockHours = 0.0;
$from = array_shift($stops);
foreach ($stops as $to) {
    $km = $from->distanceTo($to);
    $course = $from->courseTo($to);
    [$midLat, $midLon] = $from->halfwayTo($to);
    $speed = 880 + 65 * sin(deg2rad($course));
    $totalKm += $km;
    $blockHours += $km / $speed + 0.5;
    $leg = "{$from->code}-{$to->code}";
    printf("%s km: %.2f\n", $leg, $km);
    printf("%s course: %.3f\n", $leg, $course);
    printf("%s midpoint: %.3f %.3f\n", $leg, $midLat, $midLon);
    $from = $to;
}
printf("total km: %.2f\n", $totalKm);
printf("block hours: %.3f\n", $blockHours);
