<?php

declare(strict_types=1);

namespace Edition;

/**
 * exp and log with the same bits on every machine, as docs/portable-math.md specifies them.
 * Every parenthesis fixes a rounding, so none may move.
 */
final class PortableMath
{
    private const LN2_HIGH = 0.6931471805592082;
    private const LN2_LOW = 7.371002565167799e-13;
    private const LOG2_E = 1.4426950408889634;
    private const ROUNDER = 6755399441055744.0;
    private const SQRT_HALF = 0.7071067811865476;

    /** 1 / j! for j from 13 down to 2. */
    private const EXP_SERIES = [
        1.0 / 6227020800, 1.0 / 479001600, 1.0 / 39916800, 1.0 / 3628800, 1.0 / 362880,
        1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2,
    ];
    private const LOG_SERIES = [
        2.0 / 21, 2.0 / 19, 2.0 / 17, 2.0 / 15, 2.0 / 13,
        2.0 / 11, 2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3,
    ];

    public static function exp(float $x): float
    {
        if (is_nan($x)) {
            return $x;
        }
        $x = min(max($x, -746.0), 710.0);
        $k = ($x * self::LOG2_E + self::ROUNDER) - self::ROUNDER;
        $high = $x - $k * self::LN2_HIGH;
        $low = $k * self::LN2_LOW;
        $r = $high - $low;
        $y = 1.0 + ($high + (($r * $r) * self::polynomial(self::EXP_SERIES, $r) - $low));
        // Scaling in two halves rounds once, even when the result is subnormal.
        $half = intdiv((int) $k, 2);
        return ($y * self::powerOfTwo($half)) * self::powerOfTwo((int) $k - $half);
    }

    public static function log(float $x): float
    {
        if ($x <= 0.0 || !is_finite($x)) {
            // Every library has the same answer here.
            return log($x);
        }
        [$m, $k] = self::decompose($x);
        $f = $m - 1.0;
        $s = $f / (2.0 + $f);
        $z = $s * $s;
        $p = self::polynomial(self::LOG_SERIES, $z);
        $g = (0.5 * $f) * $f;
        return $k * self::LN2_HIGH + ($f - ($g - ($s * ($g + $z * $p) + $k * self::LN2_LOW)));
    }

    /** @param list<float> $coefficients the highest power first */
    private static function polynomial(array $coefficients, float $x): float
    {
        $total = 0.0;
        foreach ($coefficients as $coefficient) {
            $total = $total * $x + $coefficient;
        }
        return $total;
    }

    private static function powerOfTwo(int $exponent): float
    {
        return unpack('E', pack('J', ($exponent + 1023) << 52))[1];
    }

    /** @return array{float, int} m and k such that x = m * 2^k and sqrt(1/2) <= m < sqrt(2) */
    private static function decompose(float $x): array
    {
        if ($x < PHP_FLOAT_MIN) {
            [$m, $k] = self::decompose($x * self::powerOfTwo(54));
            return [$m, $k - 54];
        }
        $bits = unpack('J', pack('E', $x))[1];
        $m = unpack('E', pack('J', (1022 << 52) | ($bits & ((1 << 52) - 1))))[1];
        $k = ($bits >> 52) - 1022;
        return $m < self::SQRT_HALF ? [$m * 2.0, $k - 1] : [$m, $k];
    }
}
