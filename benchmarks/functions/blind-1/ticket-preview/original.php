<?php

function ticket_preview(array $messages, int $pinned, int $limit): array
{
    if ($pinned < 0 || $limit < $pinned) {
        throw new InvalidArgumentException('need 0 <= pinned <= limit');
    }
    if (count($messages) <= $limit) {
        return ['shown' => $messages, 'hidden' => 0];
    }
    $recent = $limit - $pinned;
    $shown = array_merge(
        array_slice($messages, 0, $pinned),
        array_slice($messages, -$recent, $recent)
    );
    return ['shown' => $shown, 'hidden' => count($messages) - $limit];
}
