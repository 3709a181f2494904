defmodule Edition.Main do
  @moduledoc "The entry point: answers each request on stdin with a trace on stdout."

  alias Edition.{Classify, Probes, Request, Response, Rules, Select}

  @spec main() :: :ok
  def main do
    IO.binwrite(Response.greeting())

    IO.binstream(:stdio, :line)
    |> Request.stream()
    |> Enum.each(&IO.binwrite(Response.block(&1.workload, answer(&1))))
  rescue
    error ->
      IO.puts(:stderr, "elixir edition: #{Exception.message(error)}")
      System.halt(1)
  end

  defp answer(%Request{workload: workload} = request) do
    case workload do
      "classify" -> Classify.run(request, Rules.of(request))
      "select" -> Select.run(request, Rules.of(request))
      "probe" -> Probes.run(request, Rules.of(request))
      _ -> raise ArgumentError, "unknown workload #{inspect(workload)}"
    end
  end
end
