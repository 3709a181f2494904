<?php

function savings_plan(float $opening, float $monthlyDeposit, float $annualRate, int $months): array
{
    if ($months < 0) {
        throw new InvalidArgumentException('months must not be negative');
    }
    $balance = $opening;
    $earned = 0.0;
    foreach (range(1, $months) as $month) {
        $interest = $balance * $annualRate / 12;
        if ($month % 12 === 0) {
            $interest += $balance * 0.001;
        }
        $earned += $interest;
        $balance += $interest + $monthlyDeposit;
    }
    return ['balance' => $balance, 'interest' => $earned];
}
