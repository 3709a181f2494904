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
% It would have the port's own loaded too, so that is not done where those are edited.
harness_is_warmed = harness_jobs{end}(end) == "\t";
if harness_is_warmed
  harness_run(argv(){1});
  fputs(stdout, char(30));
end

% This comes after that job, which may have cleared all functions.
function harness_swap(files)
  if numel(files) < 2, return; end
  texts = cellfun(@fileread, files, "UniformOutput", false);
  for n = 1:2
    file = fopen(files{n}, "w");
    fwrite(file, texts{3 - n});
    fclose(file);
  end
end

harness_limit = Inf;
for harness_count = 1 + harness_is_warmed:numel(harness_jobs)
  harness_files = ostrsplit(harness_jobs{harness_count}, "\t", true)(2:end);
  harness_swap(harness_files);
  fflush(stdout);
  harness_start = time();
  harness_child = fork();
  if harness_child == 0
    try
      source([argv()(1), harness_files]{1 + isscalar(harness_files)});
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
  harness_swap(harness_files);
  fputs(stdout, char(30));
  if harness_count == 2
    harness_limit = 0.1 + 4 * (time() - harness_start);
  end
end
