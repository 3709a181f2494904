# Runs a built program once for each job, with the job's text loaded over the built modules.
# `prove/screening/batches.py` has the form of the jobs. The arguments are the program's command.
defmodule Harness.Reloader do
  @failed <<21>>
  @compiling_ms 10_000

  def main([_program | words]) do
    Code.compiler_options(ignore_module_conflict: true, debug_info: false, docs: false)
    System.put_env("ERL_COMPILER_OPTIONS", "[no_copt, no_ssa_opt, no_bool_opt, no_postopt]")
    # A task that crashes would be reported among what the jobs print.
    :logger.set_primary_config(:level, :none)
    exit_instead_of_halting()
    steps = steps(words)
    input = with :eof <- IO.binread(:stdio, :eof), do: ""

    Path.join(System.get_env("HARNESS_BATCH"), "jobs")
    |> File.stream!()
    |> Stream.with_index()
    |> Enum.reduce({:infinity, %{}}, fn {job, count}, {limit, originals} ->
      [_ | files] = String.split(job, ["\t", "\n"], trim: true)
      {micros, {printed, originals}} = :timer.tc(&job/5, [files, steps, input, limit, originals])
      IO.write([printed, 30])
      {if(count == 1, do: 100 + div(micros, 250), else: limit), originals}
    end)

    :erlang.halt(0)
  end

  # What `elixir` or `mix run` would do with these words. Any other option ends the batch.
  defp steps(["run" | rest]) do
    Enum.each(Path.wildcard("_build/#{System.get_env("MIX_ENV", "dev")}/lib/*/ebin"), &add_path/1)
    steps(rest)
  end

  defp steps([flag, folder | rest]) when flag in ~w(-pa -pz), do: add_path(folder) && steps(rest)
  defp steps([flag, code | rest]) when flag in ~w(-e --eval), do: [{:code, code} | steps(rest)]
  defp steps(["--no-" <> _ | rest]), do: steps(rest)
  defp steps([]), do: System.argv([]) && []
  defp steps([script | arguments]), do: System.argv(arguments) && [{:script, script}]

  defp add_path(folder), do: :code.add_patha(String.to_charlist(folder))

  defp job([], steps, input, limit, originals), do: {run(steps, input, limit), originals}

  defp job([text, file], steps, input, limit, originals) do
    with {before, [{:script, script}]} <- Enum.split(steps, -1),
         true <- String.ends_with?(file, Path.expand(script, "/")) do
      {run(before ++ [{:script, script, text}], input, limit), originals}
    else
      _ ->
        originals = Map.put_new_lazy(originals, file, fn -> Code.compile_file(file) end)
        loaded = captured(fn -> Code.compile_string(File.read!(text), file) end, "", @compiling_ms)
        printed = if loaded == @failed, do: @failed, else: run(steps, input, limit)
        for {module, binary} <- originals[file], do: :code.load_binary(module, [], binary)
        {printed, originals}
    end
  end

  defp run(steps, input, limit), do: captured(fn -> Enum.each(steps, &take/1) end, input, limit)

  defp take({:code, code}), do: Code.eval_string(code)
  defp take({:script, script}), do: take({:script, script, script})
  defp take({:script, script, text}), do: Code.eval_string(File.read!(text), [], file: script)

  defp captured(work, input, limit) do
    {:ok, device} = StringIO.open(input)

    {worker, watch} =
      spawn_monitor(fn ->
        Process.group_leader(self(), device)
        work.()
      end)

    has_ended_well =
      receive do
        {:DOWN, ^watch, _, _, reason} -> reason in [:normal, 0]
      after
        limit -> Process.exit(worker, :kill) && false
      end

    {:ok, {_, printed}} = StringIO.close(device)
    if has_ended_well, do: printed, else: @failed
  end

  # A program that halts at an error would end the batch, as many edits make it do.
  defp exit_instead_of_halting do
    {:ok, {_, [abstract_code: {_, forms}]}} = :beam_lib.chunks(:code.which(System), [:abstract_code])
    status = {:var, 0, :Status}
    exiting = {:call, 0, {:remote, 0, {:atom, 0, :erlang}, {:atom, 0, :exit}}, [status]}
    halt = {:function, 0, :halt, 1, [{:clause, 0, [status], [], [exiting]}]}
    forms = Enum.map(forms, &if(match?({:function, _, :halt, 1, _}, &1), do: halt, else: &1))
    {:ok, System, binary} = :compile.forms(forms, [])
    :code.load_binary(System, [], binary)
  end
end

Harness.Reloader.main(System.argv())
