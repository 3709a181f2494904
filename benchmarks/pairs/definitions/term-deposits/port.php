<?php
$total = 0.0;
echo "account days interest\n";
foreach (array_slice(file('data.csv', FILE_IGNORE_NEW_LINES), 1) as $line) {
    [$account, $date, $months, $amount, $rate] = str_getcsv($line);
    $opened = new DateTimeImmutable($date, new DateTimeZone('UTC'));
    $days = $opened->diff($opened->modify("+$months months"))->days;
    $interest = $amount * $rate / 100 * $days / 365;
    $total += $interest;
    printf("%s %d %.2f\n", $account, $days, $interest);
}
printf("total interest %.2f\n", $total);
