<?php
// Runs a script once for each job. `prove/screening/batches.py` has their form.
array_shift($argv);
$argc--;
$_SERVER['argv'] = $argv;
$harnessLimit = INF;
function harness_swap(string $one, string $other): void {
    $text = file_get_contents($one);
    file_put_contents($one, file_get_contents($other));
    file_put_contents($other, $text);
}
foreach (file(getenv('HARNESS_BATCH') . '/jobs', FILE_IGNORE_NEW_LINES) as $harnessCount => $harnessJob) {
    [, $harnessText, $harnessFile] = explode("\t", $harnessJob);
    if ($harnessFile) harness_swap($harnessText, $harnessFile);
    $harnessStart = microtime(true);
    if (!$harnessChild = pcntl_fork()) {
        ob_start();
        // Unloading every extension would take longer than the run.
        register_shutdown_function(function () {
            $isFatal = (error_get_last()['type'] ?? 0) & (E_ERROR | E_PARSE | E_COMPILE_ERROR);
            fwrite(STDOUT, $isFatal ? "\x15" : ob_get_contents());
            posix_kill(getmypid(), SIGKILL);
        });
        require $harnessText && !$harnessFile ? $harnessText : $argv[0];
        exit;
    }
    while (!pcntl_waitpid($harnessChild, $harnessStatus, WNOHANG)) {
        if (microtime(true) - $harnessStart > $harnessLimit) {
            posix_kill($harnessChild, SIGKILL);
            pcntl_waitpid($harnessChild, $harnessStatus);
            fwrite(STDOUT, "\x15");
            break;
        }
        usleep(500);
    }
    if ($harnessFile) harness_swap($harnessText, $harnessFile);
    fwrite(STDOUT, "\x1e");
    if ($harnessCount == 1) $harnessLimit = 0.05 + 4 * (microtime(true) - $harnessStart);
}
