<?php
// Runs a script once for each job. `prove/screening/batches.py` has their form.
array_shift($argv);
$argc--;
$_SERVER['argv'] = $argv;
$harnessLimit = INF;
foreach (file(getenv('HARNESS_BATCH') . '/jobs', FILE_IGNORE_NEW_LINES) as $harnessCount => $harnessJob) {
    $harnessStart = microtime(true);
    if (!$harnessChild = pcntl_fork()) {
        ob_start();
        // Unloading every extension would take longer than the run.
        register_shutdown_function(function () {
            $isFatal = (error_get_last()['type'] ?? 0) & (E_ERROR | E_PARSE | E_COMPILE_ERROR);
            fwrite(STDOUT, $isFatal ? "\x15" : ob_get_contents());
            posix_kill(getmypid(), SIGKILL);
        });
        require explode("\t", $harnessJob)[1] ?: $argv[0];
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
    fwrite(STDOUT, "\x1e");
    if ($harnessCount == 1) $harnessLimit = 0.05 + 4 * (microtime(true) - $harnessStart);
}
