<?php
function spread($xs) {
    rsort($xs);
    return end($xs) * 1.0371 + count($xs);
}
foreach ([[3.1731, 9.2713, 5.5519], [7.7713, 1.2391, 4.0093]] as $xs) echo json_encode(spread($xs)), "\n";
