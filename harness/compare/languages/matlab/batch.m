% Runs a script once for each job. `prove/screening/batches.py` has their form.
1;

function harness_run(harness_file)
  try
    source(harness_file);
  catch
    fputs(stdout, char(21));
  end
  fflush(stdout);
end

harness_jobs = ostrsplit(fileread([getenv("HARNESS_BATCH") "/jobs"]), "\n", true);
% The first job runs here, so that each copy of this process has the library's functions loaded.
harness_run(argv(){1});
fputs(stdout, char(30));
harness_limit = Inf;
for harness_count = 2:numel(harness_jobs)
  harness_fields = [ostrsplit(harness_jobs{harness_count}, "\t", true), argv()(1)];
  fflush(stdout);
  harness_start = time();
  harness_child = fork();
  if harness_child == 0
    try
      source(harness_fields{2});
    catch
      fputs(stdout, char(21));
    end
    fflush(stdout);
    kill(getpid(), SIG().KILL);
  end
  while waitpid(harness_child, WNOHANG()) == 0
    if time() - harness_start > harness_limit
      kill(harness_child, SIG().KILL);
      waitpid(harness_child);
      fputs(stdout, char(21));
      break;
    end
    pause(0.001);
  end
  fputs(stdout, char(30));
  if harness_count == 2
    harness_limit = 0.1 + 4 * (time() - harness_start);
  end
end
