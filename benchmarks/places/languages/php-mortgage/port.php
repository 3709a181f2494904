<?php

function payment(float $principal, float $rate, int $months): float
{
    $growth = (1 + $rate) ** $months;
    return $principal * $rate * $growth / ($growth - 1);
}

$balance = 48250.0;
$rate = 0.057 / 12;
$monthly = payment($balance, $rate, 60);
$extras = [7 => 1500.0, 19 => 2750.5, 33 => 900.25];
$interestByYear = [];
$month = 0;
while ($balance > 0.005 && $month < 120) {
    $month++;
    $interest = $balance * $rate;
    $paid = min($monthly + ($extras[$month] ?? 0.0), $balance + $interest);
    $balance = $balance + $interest - $paid;
    $year = intdiv($month - 1, 12) + 1;
    $interestByYear[$year] = ($interestByYear[$year] ?? 0.0) + $interest;
}
printf("payment %.9f\n", $monthly);
echo "months $month\n";
foreach ($interestByYear as $year => $amount) {
    if ($year <= 3) {
        printf("year_%d %.9f\n", $year, $amount);
    }
}
printf("interest %.9f\n", array_sum($interestByYear));
