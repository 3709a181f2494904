<?php

const MAX_CPS = 17;

$tracks = [];
$source = fopen('data.csv', 'r');
$header = fgetcsv($source);
while ($cells = fgetcsv($source)) {
    $cue = array_combine($header, $cells);
    $tracks[$cue['lang']][] = [
        'length' => strlen(trim($cue['text'])),
        'shown' => ((int) $cue['end_ms'] - (int) $cue['start_ms']) / 1000,
    ];
}

foreach ($tracks as $lang => $cues) {
    $characters = array_sum(array_column($cues, 'length'));
    $seconds = array_sum(array_column($cues, 'shown'));
    $speeds = array_map(fn ($cue) => $cue['length'] / $cue['shown'], $cues);
    $rushed = count(array_filter($speeds, fn ($speed) => $speed > MAX_CPS));
    printf(
        "%s seconds=%s average=%s peak=%s rushed=%d\n",
        $lang,
        json_encode($seconds),
        json_encode($characters / $seconds),
        json_encode(max($speeds)),
        $rushed
    );
}
