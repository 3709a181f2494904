<?php
declare(strict_types=1);

/** Declination in radians and the equation of time in minutes. */
function solarPosition(int $day): array
{
    $g = 2 * M_PI * ($day - 1) / 365;
    $declination = 0.006918 - 0.399912 * cos($g) + 0.070257 * sin($g)
        - 0.006758 * cos(2 * $g) + 0.000907 * sin(2 * $g);
    $equation = 0.000075 + 0.001868 * cos($g) - 0.032077 * sin($g)
        - 0.014615 * cos(2 * $g) - 0.040849 * sin(2 * $g);
    return [$declination, 229.18 * $equation];
}

function hourAngle(float $solarTime): float
{
    return deg2rad(15 * ($solarTime - 12));
}

final class WallDial
{
    private const LONGITUDE = 16.37;
    private const MERIDIAN = 15.0;
    private const PIN = 240.0;

    public function __construct(private float $lat, private float $wall)
    {
    }

    public function style(): array
    {
        $height = asin(cos($this->lat) * cos($this->wall));
        $substyle = atan(sin($this->wall) / tan($this->lat));
        return [
            'style height' => rad2deg($height),
            'substyle angle' => rad2deg($substyle),
            'style length' => self::PIN / sin($height),
        ];
    }

    public function hourLine(int $hour): float
    {
        $h = hourAngle($hour);
        $across = cos($this->lat) * sin($h);
        $down = cos($this->wall) * cos($h) + sin($this->wall) * sin($this->lat) * sin($h);
        return rad2deg(atan2($across, $down));
    }

    public function shadowTip(int $day, float $clock): ?array
    {
        [$dec, $equation] = solarPosition($day);
        $h = hourAngle($clock + ($equation + 4 * (self::LONGITUDE - self::MERIDIAN)) / 60);
        [$sinLat, $cosLat] = [sin($this->lat), cos($this->lat)];
        $west = cos($dec) * sin($h);
        $south = $sinLat * cos($dec) * cos($h) - $cosLat * sin($dec);
        $up = $sinLat * sin($dec) + $cosLat * cos($dec) * cos($h);
        $outward = $south * cos($this->wall) + $west * sin($this->wall);
        if ($up <= 0 || $outward <= 0.1) {
            return null;
        }
        $along = $west * cos($this->wall) - $south * sin($this->wall);
        return ['x' => self::PIN * $along / $outward, 'y' => self::PIN * $up / $outward];
    }
}

function perimeter(array $points): float
{
    $length = 0.0;
    $previous = end($points);
    foreach ($points as $point) {
        $length += hypot($point['x'] - $previous['x'], $point['y'] - $previous['y']);
        $previous = $point;
    }
    return $length;
}

$dial = new WallDial(deg2rad(48.21), deg2rad(17.5));
foreach ($dial->style() as $label => $value) {
    printf("%s %.10f\n", $label, $value);
}
foreach (range(8, 16, 2) as $hour) {
    printf("hour line %d %.10f\n", $hour, $dial->hourLine($hour));
}
foreach ([35, 126, 207, 307] as $day) {
    ['x' => $x, 'y' => $y] = $dial->shadowTip($day, 14.5);
    $lit = array_filter(range(0, 95), fn(int $q) => $dial->shadowTip($day, $q / 4) !== null);
    printf("day %d tip %.9f %.9f lit quarters %d\n", $day, $x, $y, count($lit));
}
$noonMarks = array_map(fn(int $day) => $dial->shadowTip($day, 12), range(1, 364, 7));
printf("analemma length %.8f\n", perimeter($noonMarks));
