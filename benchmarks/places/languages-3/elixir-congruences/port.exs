defmodule NumberTheory do
  def factorise(n) do
    n
    |> prime_factors(2)
    |> Enum.frequencies()
    |> Enum.sort()
  end

  defp prime_factors(n, p) when p * p > n, do: [n]
  defp prime_factors(n, p) when rem(n, p) == 0, do: [p | prime_factors(div(n, p), p)]
  defp prime_factors(n, p), do: prime_factors(n, p + 1)

  def totient(factors) do
    factors
    |> Enum.map(fn {p, e} -> (p - 1) * Integer.pow(p, e - 1) end)
    |> Enum.product()
  end

  def divisor_sum(factors) do
    factors
    |> Enum.map(fn {p, e} -> div(Integer.pow(p, e + 1) - 1, p - 1) end)
    |> Enum.product()
  end

  def divisor_count(factors) do
    Enum.reduce(factors, 1, fn {_p, e}, count -> count * (e + 1) end)
  end

  defp bezout(_a, 0), do: {1, 0}

  defp bezout(a, b) do
    {x, y} = bezout(b, rem(a, b))
    {y, x - div(a, b) * y}
  end

  def chinese_remainder(congruences) do
    Enum.reduce(congruences, {0, 1}, fn {residue, m}, {value, modulus} ->
      {inverse, _} = bezout(modulus, m)
      k = Integer.mod((residue - value) * inverse, m)
      {value + k * modulus, modulus * m}
    end)
  end
end

numbers = [360, 1001, 8128, 9409, 65520, 104_729]

systems = [
  [{2, 3}, {3, 5}, {2, 7}],
  [{10, 11}, {4, 12}, {1, 13}],
  [{15, 17}, {3, 19}, {7, 23}, {1, 4}],
  [{90, 101}, {6, 64}, {20, 81}]
]

for n <- numbers do
  factors = NumberTheory.factorise(n)
  phi = NumberTheory.totient(factors)
  aliquot = NumberTheory.divisor_sum(factors) - n
  divisors = NumberTheory.divisor_count(factors)
  powers = Enum.map_join(factors, " ", fn {p, e} -> "#{p}^#{e}" end)
  IO.puts("#{n} factors: #{powers}")
  IO.puts("#{n} functions: phi #{phi} aliquot #{aliquot} divisors #{divisors}")
end

for {system, index} <- Enum.with_index(systems, 1) do
  {value, modulus} = NumberTheory.chinese_remainder(system)
  IO.puts("system #{index}: #{value} mod #{modulus}")
end
