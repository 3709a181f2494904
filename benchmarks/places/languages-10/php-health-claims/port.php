<?php
// Share a family's medical bills between the members and their health plan, in cents.

const DEDUCTIBLE = 75000;
const FAMILY_DEDUCTIBLE = 180000;
const MEMBER_LIMIT = 320000;
const FEES = ['VIS' => 14500, 'LAB' => 8825, 'MRI' => 112050, 'SUR' => 1486000, 'PHY' => 9675];
const COPAY = ['VIS' => 3000, 'PHY' => 4000];
const CLAIMS = [
    '0914|maya|SUR|1|1720000|in',
    '0203|omar|MRI|1|139900|in',
    '0118|maya|VIS|1|18000|in',
    '0322|lena|LAB|4|31150|out',
    '1105|maya|PHY|6|66000|in',
    '0410|maya|MRI|1|98035|in',
    '0627|lena|MRI|1|150000|out',
    '0509|omar|PHY|3|27000|in',
    '0730|theo|LAB|3|29900|in',
    '1201|theo|VIS|2|33000|out',
];

function parseClaim(string $line): object
{
    [$date, $member, $code, $units, $billed, $network] = explode('|', $line);
    return (object) [
        'date' => (int) $date,
        'member' => $member,
        'code' => $code,
        'units' => (int) $units,
        'billed' => (int) $billed,
        'inNetwork' => $network === 'in',
    ];
}

function percent(int $cents, int $rate): int
{
    return intdiv($cents * $rate + 50, 100);
}

function adjudicate(array $claims): array
{
    usort($claims, fn (object $a, object $b) => $a->date <=> $b->date);
    $met = $spent = $extra = array_fill_keys(array_column($claims, 'member'), 0);
    $paid = array_fill_keys(array_column($claims, 'code'), 0);
    foreach ($claims as $claim) {
        $who = $claim->member;
        $allowed = min($claim->billed, FEES[$claim->code] * $claim->units);
        if ($claim->inNetwork && isset(COPAY[$claim->code])) {
            $share = COPAY[$claim->code] * $claim->units;
        } else {
            $deducted = min($allowed, DEDUCTIBLE - $met[$who], FAMILY_DEDUCTIBLE - array_sum($met));
            $met[$who] += $deducted;
            $share = $deducted + percent($allowed - $deducted, $claim->inNetwork ? 20 : 40);
        }
        $share = min($share, MEMBER_LIMIT - $spent[$who]);
        $spent[$who] += $share;
        if (!$claim->inNetwork) {
            $extra[$who] += $claim->billed - $allowed;
        }
        $paid[$claim->code] += $allowed - $share;
    }
    return [$met, $spent, $extra, $paid];
}

[$met, $spent, $extra, $paid] = adjudicate(array_map(parseClaim(...), CLAIMS));
ksort($spent);
ksort($paid);
foreach ($spent as $member => $share) {
    echo "$member deductible {$met[$member]}\n";
    echo "$member cost_share $share\n";
    echo "$member balance_billed {$extra[$member]}\n";
}
foreach ($paid as $code => $cents) {
    echo "$code plan_paid $cents\n";
}
$covered = array_sum($paid);
printf("actuarial_value %.10f\n", $covered / ($covered + array_sum($spent)));
