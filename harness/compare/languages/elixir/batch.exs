# Runs a script once for each job. `prove/screening/batches.py` has their form.
Code.compiler_options(ignore_module_conflict: true, debug_info: false, docs: false)
System.put_env("ERL_COMPILER_OPTIONS", "[no_copt, no_ssa_opt, no_bool_opt, no_postopt]")
[script | arguments] = System.argv()
System.argv(arguments)

run = fn file, limit ->
  {:ok, output} = StringIO.open("")

  {runner, watch} =
    spawn_monitor(fn ->
      Process.group_leader(self(), output)

      try do
        file |> File.read!() |> Code.eval_string([], file: script)
      catch
        _, _ -> exit(:failed)
      end
    end)

  receive do
    {:DOWN, ^watch, _, _, :normal} -> StringIO.flush(output)
    {:DOWN, ^watch, _, _, _} -> <<21>>
  after
    limit -> Process.exit(runner, :kill) && <<21>>
  end
end

# The script's own `Code.require_file` then loads it anew.
swap = fn
  [text, file] ->
    {new, old} = {File.read!(text), File.read!(file)}
    File.write!(file, new)
    File.write!(text, old)
    Code.unrequire_files([file])

  _ ->
    :ok
end

Path.join(System.get_env("HARNESS_BATCH"), "jobs")
|> File.stream!()
|> Stream.with_index()
|> Enum.reduce(:infinity, fn {job, count}, limit ->
  [_ | files] = String.split(job, ["\t", "\n"], trim: true)
  # The job that sets the limit compiles what is required, as one with an edit must.
  if count == 1, do: Code.unrequire_files(Code.required_files())
  swap.(files)
  {micros, printed} = :timer.tc(run, [if(length(files) == 1, do: hd(files), else: script), limit])
  swap.(files)
  IO.write([printed, 30])
  if count == 1, do: 100 + div(micros, 250), else: limit
end)
