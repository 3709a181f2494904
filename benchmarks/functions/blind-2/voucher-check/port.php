<?php
function check_vouchers(array $codes, array $redeemed): array
{
    $result = ['accepted' => [], 'rejected' => []];
    foreach ($codes as $code) {
        $used = in_array($code, $redeemed) || in_array($code, $result['accepted']);
        $result[$used ? 'rejected' : 'accepted'][] = $code;
    }
    return $result;
}
