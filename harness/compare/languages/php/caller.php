<?php
// Calls one function for `harness probe`, as harness/functions/wire.py describes.
// Usage: php caller.php (FILE | PACKAGE) FUNCTION

namespace HarnessCaller;

function read(array &$tokens): mixed
{
    $token = array_pop($tokens);
    [$kind, $rest, $items] = [$token[0], substr($token, 1), []];
    for ($left = str_contains('lLmM', $kind) ? (int) $rest : 0; $left; $left--) {
        $key = str_contains('mM', $kind) ? read($tokens) : count($items);
        $items[$key] = read($tokens);
    }
    return match ($kind) {
        'l', 'L', 'm' => $items,
        'M' => (object) $items,
        'd' => unpack('E', hex2bin($rest))[1],
        's' => hex2bin($rest),
        'i' => (int) $rest,
        'n' => null,
        default => $kind === 't',
    };
}

function written(mixed $value): string
{
    if (is_object($value)) {
        return written(match (true) {
            $value instanceof \Traversable => iterator_to_array($value),
            $value instanceof \JsonSerializable => $value->jsonSerialize(),
            default => get_object_vars($value),
        });
    }
    if (is_array($value)) {
        $isList = array_is_list($value);
        $words = [($isList ? 'l' : 'm') . count($value)];
        foreach ($value as $key => $item) {
            $words[] = ($isList ? '' : written($key) . ' ') . written($item);
        }
        return implode(' ', $words);
    }
    return match (true) {
        $value === null => 'n',
        is_bool($value) => $value ? 't' : 'f',
        is_int($value) => "i$value",
        is_float($value) => 'd' . bin2hex(pack('E', $value)),
        default => 's' . bin2hex((string) $value),
    };
}

function rejection(\Throwable $error): string
{
    $place = $error->getFile() === __FILE__ ? '' : ' (' . basename($error->getFile()) . ":{$error->getLine()})";
    return 'e' . bin2hex(get_class($error) . ": {$error->getMessage()}$place");
}

function named(string $name): \ReflectionFunction
{
    $parts = preg_split('/::|\./', $name);
    // A name may be given without its namespace.
    $known = isset($parts[1]) ? get_declared_classes() : get_defined_functions()['user'];
    $parts[0] = current(preg_grep('/\\\\' . preg_quote($parts[0], '/') . '$/i', $known)) ?: $parts[0];
    return new \ReflectionFunction(\Closure::fromCallable(implode('::', $parts)));
}

function main(string $where, string $name): void
{
    try {
        require is_file($where) ? realpath($where) : 'vendor/autoload.php';
        $function = named($name);
        $hints = array_map(fn ($each) => [$each->name, "{$each->getType()}"], $function->getParameters());
        echo "\n@harness ", written($hints), "\n";
    } catch (\Throwable $error) {
        exit("\n@harness " . rejection($error) . "\n");
    }
    while (($line = fgets(STDIN)) !== false) {
        $tokens = array_reverse(explode(' ', trim($line)));
        try {
            $answer = written($function->invokeArgs(read($tokens)));
        } catch (\Throwable $error) {
            $answer = rejection($error);
        }
        echo "\n@harness $answer\n";
    }
}

main($argv[1], $argv[2]);
