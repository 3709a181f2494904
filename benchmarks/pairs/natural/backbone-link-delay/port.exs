defmodule Backbone do
  @moduledoc "Loss and delay along a backbone path, with each link as an M/M/1/K queue."

  @packet_bits 8 * 1180
  @fibre_km_per_ms 204.2
  @links [
    %{name: "access", capacity: 100.0, cross: 41.5, places: 24, km: 3.2},
    %{name: "metro", capacity: 400.0, cross: 322.0, places: 40, km: 46.0},
    %{name: "core", capacity: 1000.0, cross: 905.0, places: 64, km: 612.5},
    %{name: "peering", capacity: 250.0, cross: 187.3, places: 32, km: 18.7}
  ]

  def report(offered) do
    {hops, delivered} = Enum.map_reduce(@links, offered, &traverse/2)

    for hop <- hops do
      IO.puts("flow#{offered}_#{hop.name}_loss #{hop.loss}")
      IO.puts("flow#{offered}_#{hop.name}_wait_ms #{hop.wait}")
    end

    delay = hops |> Enum.map(&(&1.wait + &1.propagation)) |> Enum.sum()
    IO.puts("flow#{offered}_delivered #{delivered}")
    IO.puts("flow#{offered}_delay_ms #{delay}")
    IO.puts("flow#{offered}_tcp_limit #{tcp_limit(delay, 1 - delivered / offered)}")
  end

  defp traverse(link, flow) do
    traffic = flow + link.cross
    {loss, occupancy} = queue(traffic / link.capacity, link.places)
    packets_per_ms = traffic * (1 - loss) * 1000 / @packet_bits

    hop = %{
      name: link.name,
      loss: loss,
      wait: occupancy / packets_per_ms,
      propagation: link.km / @fibre_km_per_ms
    }

    {hop, flow * (1 - loss)}
  end

  defp queue(load, places) do
    weights = 1.0 |> Stream.iterate(&(&1 * load)) |> Enum.take(places + 1)
    total = Enum.sum(weights)
    moment = weights |> Enum.with_index(fn weight, n -> n * weight end) |> Enum.sum()
    {List.last(weights) / total, moment / total}
  end

  defp tcp_limit(delay_ms, loss) do
    @packet_bits / (2 * delay_ms * 1000) * :math.sqrt(1.5 / loss)
  end
end

Enum.each([20, 45], &Backbone.report/1)
