<?php
function address_line(array $parts): string
{
    $trimmed = array_map(fn($p) => trim($p, " ,"), $parts);
    $kept = array_filter($trimmed);
    if (count($kept) === 0) {
        return "(no address)";
    }
    return implode(", ", $kept);
}
