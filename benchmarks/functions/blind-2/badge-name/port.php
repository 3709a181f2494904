<?php
function badge_name(string $first, string $last): string
{
    $parts = [trim($first, ' '), trim($last, ' ')];
    $name = implode(' ', array_filter($parts, fn($p) => $p !== ''));
    if ($name === '') {
        return 'Guest';
    }
    return ucwords(strtolower($name));
}
