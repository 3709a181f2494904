<?php

declare(strict_types=1);

namespace Edition;

/** The `field=value` pairs of one request line, read by name and type. */
final class Fields
{
    /** @var array<string, string> */
    private array $texts = [];

    /** @param list<string> $pairs */
    public function __construct(array $pairs)
    {
        foreach ($pairs as $pair) {
            if (!str_contains($pair, '=')) {
                throw new BadRequest("expected field=value, not $pair");
            }
            [$name, $text] = explode('=', $pair, 2);
            $this->texts[$name] = $text;
        }
    }

    public function integer(string $name, int $least = PHP_INT_MIN): int
    {
        $value = self::only($name, $this->integers($name));
        return $value >= $least ? $value : throw new BadRequest("$name must be at least $least");
    }

    public function float(string $name): float
    {
        return self::only($name, $this->floats($name));
    }

    public function text(string $name): string
    {
        return self::only($name, $this->texts($name));
    }

    /** @return list<int> */
    public function integers(string $name): array
    {
        return array_map(intval(...), $this->tokens($name, 'integer', '-?[0-9]{1,15}'));
    }

    /** @return list<float> */
    public function floats(string $name): array
    {
        return array_map(self::fromBits(...), $this->tokens($name, 'float', '[0-9a-f]{16}'));
    }

    /** @return list<?float> null for an empty cell */
    public function cells(string $name): array
    {
        return array_map(
            static fn (string $token): ?float => $token === '-' ? null : self::fromBits($token),
            $this->tokens($name, 'cell', '[0-9a-f]{16}|-'),
        );
    }

    /** @return list<string> */
    public function texts(string $name): array
    {
        return array_map(
            static fn (string $token): string => rawurldecode(substr($token, 1, -1)),
            $this->tokens($name, 'text', '"(?:[A-Za-z0-9_.~-]++|%[0-9A-F]{2})*+"'),
        );
    }

    /** @return list<string> */
    private function tokens(string $name, string $kind, string $pattern): array
    {
        $text = $this->texts[$name] ?? throw new BadRequest("the field $name is missing");
        $tokens = $text === '' ? [] : explode(',', $text);
        $wrong = preg_grep("/\\A(?:$pattern)\\z/", $tokens, PREG_GREP_INVERT);
        if ($wrong !== []) {
            throw new BadRequest("$name: " . reset($wrong) . " is no $kind");
        }
        return $tokens;
    }

    /** @param list<int|float|string> $items */
    private static function only(string $name, array $items): int|float|string
    {
        if (count($items) !== 1) {
            throw new BadRequest("$name needs one value, not " . count($items));
        }
        return $items[0];
    }

    private static function fromBits(string $hex): float
    {
        return unpack('E', hex2bin($hex))[1];
    }
}
