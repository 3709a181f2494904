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

Path.join(System.get_env("HARNESS_BATCH"), "jobs")
|> File.stream!()
|> Stream.with_index()
|> Enum.reduce(:infinity, fn {job, count}, limit ->
  [_, text, _] = String.split(job, "\t")
  {micros, printed} = :timer.tc(run, [if(text == "", do: script, else: text), limit])
  IO.write([printed, 30])
  if count == 1, do: 100 + div(micros, 250), else: limit
end)
