<?php
// What rewritten code calls. `common/sources.py` has the plan that it follows.
final class HarnessWatch
{
    private static $limits, $log, $blocks, $left, $counts, $runs;
    private static $sums = [], $spent = [], $plans = [], $only = [], $skipped = [];

    private static function path($name)
    {
        return getenv('HARNESS_WATCH') . "/$name";
    }

    public static function start()
    {
        self::$limits = array_map('intval', explode(' ', file_get_contents(self::path('limits'))));
        self::$left = self::$limits[2] < 0 ? self::$limits[1] : 0;
        self::$runs = self::$counts = array_fill(0, self::$limits[0] + 1, 0);
        self::$log = fopen(self::path('log-0'), 'a');
        self::$blocks = fopen(self::path('blocks-0'), 'a');
    }

    private static function next($name)
    {
        self::$plans[$name] ??= is_file(self::path($name)) ? fopen(self::path($name), 'r') : false;
        $line = self::$plans[$name] ? fgets(self::$plans[$name]) : false;
        return $line === false ? '-' : substr($line, 0, -1);
    }

    private static function shown($point, $value)
    {
        if (is_float($value)) return is_finite($value) ? sprintf('%.17e', $value) : "$value";
        if (is_string($value)) return '"' . addcslashes(substr($value, 0, 2000), '"\\') . '"';
        if (is_scalar($value) || $value === null) return json_encode($value);
        if (!is_array($value)) return '["object",0,null]';
        $kind = $value === array_values($value) ? 'list' : 'map';
        self::$spent[$point] = (self::$spent[$point] ?? 0) + count($value);
        if (self::$spent[$point] > 10000) return "[\"$kind\",0,null]";
        $items = [];
        foreach ($value as $key => $item) {
            $item = self::shown($point, $item);
            $items[] = $kind === 'list' ? $item : '[' . self::shown($point, $key) . ",$item]";
        }
        return "[\"$kind\",0,[" . implode(',', $items) . ']]';
    }

    public static function part($point, $value)
    {
        if (++self::$runs[$point] > self::$limits[5]) return $value;
        if (self::$left > 0 || !empty(self::$only[$point])) {
            fwrite(self::$log, "$point," . self::shown($point, $value) . ",\n");
        }
        if (--self::$left === 0 && self::$limits[2] >= 0) exit(0);
        return $value;
    }

    public static function step($point, $value)
    {
        self::$only[$point] ??= is_file(self::path("$point.only"));
        if (($line = self::next("$point.step")) !== '-' && !is_array($value) && !is_object($value)) {
            $wanted = $line[0] === '"' ? substr($line, 1) : +$line;
            $value = is_bool($value) ? (bool) $wanted : (is_float($value) && !is_string($wanted) ? (float) $wanted : $wanted);
        }
        self::part($point, $value);
        $count = ++self::$counts[$point];
        self::$sums[$point] = (self::$sums[$point] ?? 0.0) + (is_scalar($value) && !is_string($value) ? $value : 0);
        if ($count < 32 || $count % max(32, 1 << max(0, strlen(decbin($count)) - 9)) === 0) {
            fwrite(self::$blocks, "$point,$count," . self::shown($point, self::$sums[$point]) . ",\n");
            self::$sums[$point] = 0.0;
        }
        if ($count > self::$limits[4]) exit(1);
        if ($point === self::$limits[2] && $count === self::$limits[3]) {
            fwrite(self::$log, '-1,' . json_encode(self::$counts) . ",\n");
            self::$left = self::$limits[1];
        }
        return $value;
    }

    public static function keeps($point)
    {
        if (($line = self::next("$point.keeps")) !== '-') self::$skipped[$point] = $line === '0';
        return empty(self::$skipped[$point]);
    }
}

HarnessWatch::start();
