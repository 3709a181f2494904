<?php
declare(strict_types=1);

const STAFF = [
    'baker' => [1875, ['03:52-12:20', '04:05-13:41', '03:58-12:02', '04:00-14:37', '04:11-12:49']],
    'guard' => [2140, ['21:55-06:10', '22:03-07:48', '21:40-06:05', '18:30-23:10']],
    'clerk' => [1630, ['09:02-14:55', '08:47-15:17', '12:10-17:31']],
];
const BANDS = [25000 => 0, 60000 => 12, 1_000_000_000 => 27];

final class Shift
{
    private readonly int $start;
    private readonly int $length;

    public function __construct(string $text)
    {
        [$inHour, $inMinute, $outHour, $outMinute] = sscanf($text, '%d:%d-%d:%d');
        $this->start = $inHour * 60 + $inMinute;
        $end = $outHour * 60 + $outMinute;
        $this->length = ($end - $this->start + 1440) % 1440;
    }

    public function paidMinutes(): int
    {
        $worked = $this->length > 360 ? $this->length - 30 : $this->length;
        return intdiv($worked + 7, 15) * 15;
    }

    public function nightMinutes(): int
    {
        $night = 0;
        for ($offset = 0; $offset < $this->length; $offset += 15) {
            $clock = ($this->start + $offset) % 1440;
            if ($clock < 360 || $clock >= 1320) {
                $night += 15;
            }
        }
        return $night;
    }
}

function taxOn(int $taxable): int
{
    $due = $floor = 0;
    foreach (BANDS as $ceiling => $percent) {
        $due += max(0, min($taxable, $ceiling) - $floor) * $percent;
        $floor = $ceiling;
    }
    return intdiv($due + 50, 100);
}

foreach (STAFF as $role => [$rate, $entries]) {
    $regular = $overtime = $night = 0;
    foreach ($entries as $entry) {
        $shift = new Shift($entry);
        $paid = $shift->paidMinutes();
        $regular += min($paid, 480);
        $overtime += max($paid - 480, 0);
        $night += $shift->nightMinutes();
    }
    $gross = intdiv($rate * ($regular * 100 + $overtime * 150 + $night * 20), 6000);
    $pension = intdiv($gross * 45, 1000);
    $tax = taxOn($gross - $pension);
    $net = $gross - $pension - $tax;
    $hourly = $net / 100 / (($regular + $overtime) / 60);

    echo "$role overtime $overtime\n";
    echo "$role gross $gross\n";
    echo "$role tax $tax\n";
    echo "$role net $net\n";
    printf("%s hourly %.6f\n", $role, $hourly);
}
