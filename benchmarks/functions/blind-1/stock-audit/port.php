<?php

function stock_audit(array $expected, array $scanned): array
{
    $missing = [];
    foreach ($expected as $code) {
        if (!in_array($code, $scanned)) {
            $missing[] = $code;
        }
    }
    $coverage = $expected ? 1 - count($missing) / count($expected) : 1.0;
    return ['missing' => $missing, 'coverage' => $coverage];
}
