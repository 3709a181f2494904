<?php
// Check digits for cards, books, bank accounts and vehicles.

const VIN_WEIGHTS = [8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2];

function luhnDigit(string $number): int
{
    $sum = 0;
    foreach (str_split(strrev($number)) as $pos => $char) {
        $n = (int) $char;
        if ($pos % 2 === 0) {
            $n *= 2;
            if ($n > 9) {
                $n -= 9;
            }
        }
        $sum += $n;
    }
    return (10 - $sum % 10) % 10;
}

function toIsbn13(string $old): string
{
    $stem = '978' . substr(str_replace('-', '', $old), 0, 9);
    $sum = 0;
    foreach (str_split($stem) as $pos => $char) {
        $sum += (int) $char * ($pos % 2 ? 3 : 1);
    }
    return $stem . ((10 - $sum % 10) % 10);
}

function ibanDigits(string $country, string $bban): int
{
    $carry = 0;
    foreach (str_split($bban . $country . '00') as $char) {
        $n = intval($char, 36);
        $shift = $n > 9 ? 100 : 10;
        $carry = ($carry * $shift + $n) % 97;
    }
    return 98 - $carry;
}

function vinDigit(string $vin): string
{
    $numeric = strtr(strtoupper($vin), 'ABCDEFGHJKLMNPRSTUVWXYZ', '12345678123457923456789');
    $sum = 0;
    foreach (VIN_WEIGHTS as $pos => $weight) {
        $sum += $weight * (int) $numeric[$pos];
    }
    $check = $sum % 11;
    return $check === 10 ? 'X' : (string) $check;
}

foreach (['7992739871', '453201511283036', '37828224631000', '601100099013942'] as $card) {
    printf("luhn %s: %d\n", $card, luhnDigit($card));
}
foreach (['0-306-40615-2', '0-19-852663-6', '1-84356-028-3'] as $isbn) {
    printf("isbn %s: %s\n", $isbn, toIsbn13($isbn));
}
$accounts = ['GB' => 'WEST12345698765432', 'DE' => '370400440532013000', 'NL' => 'ABNA0417164300'];
foreach ($accounts as $country => $bban) {
    printf("iban %s %s: %02d\n", $country, $bban, ibanDigits($country, $bban));
}
foreach (['1M8GDM9A0KP042788', 'jhmcm56507c404453', '5GZCZ43D03S812715'] as $vin) {
    printf("vin %s: %s\n", $vin, vinDigit($vin));
}
