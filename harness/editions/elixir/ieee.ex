defmodule Edition.Ieee do
  @moduledoc """
  Float arithmetic that carries on past an overflow.

  Erlang has no infinity and no NaN: it raises instead. Gradient descent on huge cells reaches
  both, and the trace must still be written, so three atoms stand for them. Each function tries
  the ordinary operation first, and finite results never come from anywhere else.
  """

  @type t :: float | :infinity | :neg_infinity | :nan

  @infinities [:infinity, :neg_infinity]
  @beyond_floats 2 ** 1024

  @spec add(t, t) :: t
  def add(a, b) do
    a + b
  rescue
    ArithmeticError ->
      cond do
        a == :nan or b == :nan -> :nan
        a in @infinities and b in @infinities and a != b -> :nan
        b in @infinities -> b
        true -> infinity(sign(a))
      end
  end

  @spec subtract(t, t) :: t
  def subtract(a, b) do
    a - b
  rescue
    ArithmeticError -> add(a, negate(b))
  end

  @spec negate(t) :: t
  def negate(:nan), do: :nan
  def negate(a) when a in @infinities, do: infinity(-sign(a))
  def negate(a), do: a * -1.0

  @spec multiply(t, t) :: t
  def multiply(a, b) do
    a * b
  rescue
    ArithmeticError ->
      if a == :nan or b == :nan or a == 0 or b == 0, do: :nan, else: infinity(sign(a) * sign(b))
  end

  @spec divide(t, t | pos_integer) :: t
  def divide(a, b) do
    a / b
  rescue
    ArithmeticError ->
      cond do
        a == :nan or b == :nan or (a == 0 and b == 0) -> :nan
        b not in @infinities -> infinity(sign(a) * sign(b))
        a in @infinities -> :nan
        true -> 0.0 * sign(a) * sign(b)
      end
  end

  @doc "Adds from left to right."
  @spec sum([t, ...]) :: t
  def sum(values) do
    Enum.sum(values)
  rescue
    ArithmeticError -> Enum.reduce(values, 0.0, &add(&2, &1))
  end

  @doc "Adds each product to `start`, from left to right."
  @spec dot([t], [t], t) :: t
  def dot(xs, ys, start) do
    finite_dot(xs, ys, start)
  rescue
    ArithmeticError -> Enum.zip_reduce(xs, ys, start, &add(&3, multiply(&1, &2)))
  end

  defguardp are_floats(a, b, c, d)
            when is_float(a) and is_float(b) and is_float(c) and is_float(d)

  # Training spends most of its time here. The guards let the compiler use float instructions, and
  # four terms at a time keep three totals off the heap. They are still added from the left.
  defp finite_dot([x1, x2, x3, x4 | xs], [y1, y2, y3, y4 | ys], total)
       when are_floats(x1, x2, x3, x4) and are_floats(y1, y2, y3, y4) and is_float(total) do
    finite_dot(xs, ys, total + x1 * y1 + x2 * y2 + x3 * y3 + x4 * y4)
  end

  defp finite_dot([x | xs], [y | ys], total), do: finite_dot(xs, ys, total + x * y)
  defp finite_dot([], [], total), do: total

  @doc "A number to compare by. NaN ranks highest, so that a maximum passes it on."
  @spec rank(t) :: number
  def rank(value) when is_float(value), do: value
  def rank(:neg_infinity), do: -@beyond_floats
  def rank(:infinity), do: @beyond_floats
  def rank(:nan), do: @beyond_floats + 1

  @spec largest([t, ...]) :: t
  def largest(values), do: Enum.reduce(values, &if(rank(&1) > rank(&2), do: &1, else: &2))

  @doc "Extends an `exp` that knows only finite arguments and results."
  @spec exp(t, (float -> float)) :: t
  def exp(:neg_infinity, _exp), do: 0.0
  def exp(x, _exp) when is_atom(x), do: x

  def exp(x, exp) do
    exp.(x)
  rescue
    ArithmeticError -> :infinity
  end

  @doc "Extends a `log` that knows only finite, positive arguments."
  @spec log(t, (float -> float)) :: t
  def log(x, log) when is_float(x) and x > 0, do: log.(x)
  def log(x, _log) when x == 0, do: :neg_infinity
  def log(:infinity, _log), do: :infinity
  def log(_x, _log), do: :nan

  @spec to_bits(t | integer) :: <<_::64>>
  def to_bits(:infinity), do: <<0x7FF0::16, 0::48>>
  def to_bits(:neg_infinity), do: <<0xFFF0::16, 0::48>>
  def to_bits(:nan), do: <<0x7FF8::16, 0::48>>
  def to_bits(value), do: <<value::float>>

  @spec from_bits(<<_::64>>) :: t
  def from_bits(<<value::float>>), do: value
  def from_bits(<<0x7FF0::16, 0::48>>), do: :infinity
  def from_bits(<<0xFFF0::16, 0::48>>), do: :neg_infinity
  def from_bits(<<_::64>>), do: :nan

  defp sign(value) do
    <<negative::1, _::63>> = to_bits(value)
    1 - 2 * negative
  end

  defp infinity(1), do: :infinity
  defp infinity(-1), do: :neg_infinity
end
