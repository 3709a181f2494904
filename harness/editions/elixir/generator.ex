defmodule Edition.Generator do
  @moduledoc "The 48-bit generator that `java.util.Random` documents, and a shuffle built on it."

  import Bitwise

  @opaque t :: non_neg_integer

  @multiplier 0x5DEECE66D
  @increment 11
  @mask 2 ** 48 - 1
  @draws 2 ** 31

  @spec new(integer) :: t
  def new(seed), do: bxor(seed, @multiplier) &&& @mask

  @doc "A number from 0 to `bound - 1`."
  @spec next_int(t, pos_integer) :: {non_neg_integer, t}
  def next_int(state, bound) when bound > 0 and bound < @draws do
    state = state * @multiplier + @increment &&& @mask
    draw = state >>> 17

    cond do
      (bound &&& bound - 1) == 0 -> {(bound * draw) >>> 31, state}
      # The last, incomplete run of draws would favour small results.
      draw - rem(draw, bound) + bound - 1 >= @draws -> next_int(state, bound)
      true -> {rem(draw, bound), state}
    end
  end

  def next_int(_state, bound), do: raise(ArgumentError, "cannot draw a number below #{bound}")

  @doc "One number for each of `bounds`, in turn."
  @spec next_ints(t, [pos_integer]) :: {[non_neg_integer], t}
  def next_ints(state, bounds), do: Enum.map_reduce(bounds, state, &next_int(&2, &1))

  @doc "The numbers from 0 to `size - 1`, shuffled."
  @spec permutation(t, non_neg_integer) :: {[non_neg_integer], t}
  def permutation(state, size) do
    places = 0..(size - 1)//1

    {items, state} =
      Enum.reduce((size - 1)..1//-1, {Map.new(places, &{&1, &1}), state}, fn i, {items, state} ->
        {j, state} = next_int(state, i + 1)
        {items |> Map.put(i, items[j]) |> Map.put(j, items[i]), state}
      end)

    {Enum.map(places, &items[&1]), state}
  end
end
