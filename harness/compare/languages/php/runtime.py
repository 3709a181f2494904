"""Asking PHP for its math and its `sort`. A patch may carry this."""

from typing import Any


def php_command() -> Any:
    program = (
        "while ($line = fgets(STDIN)) { $words = explode(' ', rtrim($line, PHP_EOL));"
        "$name = array_shift($words); $xs = array_map('hex2bin', $words);"
        "if ($name === 'sort') { asort($xs); echo implode(' ', array_keys($xs)), PHP_EOL; }"
        "else echo bin2hex(pack('E*', ...array_map($name,"
        "...array_map(fn ($x) => array_values(unpack('E*', $x)), $xs)))), PHP_EOL; }"
    )
    return ["php", "-r", program]
