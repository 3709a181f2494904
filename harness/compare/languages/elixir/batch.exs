# Stands in for a script, and runs several texts of it. Each prints nothing if it fails or hangs.
Code.compiler_options(ignore_module_conflict: true)

for digits <- [TEXTS] do
  {:ok, output} = StringIO.open("")

  {runner, watch} =
    spawn_monitor(fn ->
      Process.group_leader(self(), output)

      try do
        digits |> Base.decode16!(case: :lower) |> Code.eval_string()
      catch
        _, _ -> exit(:failed)
      end
    end)

  receive do
    {:DOWN, ^watch, _, _, :normal} -> IO.write(StringIO.flush(output))
    {:DOWN, ^watch, _, _, _} -> nil
  after
    2000 -> Process.exit(runner, :kill)
  end

  IO.write(<<30>>)
end
