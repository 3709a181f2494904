defmodule Huff do
  @moduledoc "Huff model of where districts shop, before and after a new store opens."

  @decay 1.8
  @stay_home 0.35

  def minutes(%{at: {x, y}}, %{at: {sx, sy}}) do
    km = abs(x - sx) + abs(y - sy)
    3 + 60 * max(km, 0.5) / 24
  end

  def shares(district, stores) do
    pulls = Enum.map(stores, &(appeal(&1) / minutes(district, &1) ** @decay))
    total = @stay_home + Enum.sum(pulls)
    Enum.zip_with(stores, pulls, &{&1, &2 / total})
  end

  def takings(districts, stores) do
    for district <- districts, {store, share} <- shares(district, stores), reduce: %{} do
      sales ->
        amount = share * district.households * district.spend / 1000
        Map.update(sales, store.name, amount, &(&1 + amount))
    end
  end

  def mean_trip(district, shares) do
    weighted = sum_by(shares, fn {store, p} -> p * minutes(district, store) end)
    weighted / sum_by(shares, &elem(&1, 1))
  end

  def entropy(shares), do: -sum_by(shares, fn {_, p} -> p * :math.log(p) end)

  def concentration(sales) do
    amounts = Map.values(sales)
    total = Enum.sum(amounts)
    sum_by(amounts, &((100 * &1 / total) ** 2))
  end

  defp appeal(%{parking: true} = store), do: 1.2 * appeal(%{store | parking: false})
  defp appeal(%{area: area}), do: area ** 0.85

  defp sum_by(items, fun), do: items |> Enum.map(fun) |> Enum.sum()
end

districts = [
  %{at: {0.5, 1.0}, households: 4200, spend: 86.0},
  %{at: {3.2, 0.4}, households: 2900, spend: 112.0},
  %{at: {5.1, 3.8}, households: 6100, spend: 74.0},
  %{at: {1.4, 4.6}, households: 3500, spend: 95.0},
  %{at: {7.3, 1.9}, households: 1800, spend: 131.0},
  %{at: {3.9, 2.6}, households: 5200, spend: 68.0}
]

stores = [
  %{name: :market, at: {1.0, 1.5}, area: 1400, parking: false},
  %{name: :plaza, at: {4.8, 3.5}, area: 3800, parking: true},
  %{name: :depot, at: {6.9, 0.6}, area: 5200, parking: true},
  %{name: :corner, at: {1.5, 4.5}, area: 450, parking: false}
]

newcomer = %{name: :arcade, at: {3.1, 2.2}, area: 2600, parking: true}
enlarged = stores ++ [newcomer]

old_sales = Huff.takings(districts, stores)
new_sales = Huff.takings(districts, enlarged)

for %{name: name} <- stores do
  change = 100 * (new_sales[name] / old_sales[name] - 1)
  :io.format("~s: sales ~.9f change ~.9f~n", [name, old_sales[name], change])
end

for {district, n} <- Enum.with_index(districts, 1) do
  shares = Huff.shares(district, enlarged)
  trip = Huff.mean_trip(district, shares)
  :io.format("district ~b: trip ~.10f entropy ~.11f~n", [n, trip, Huff.entropy(shares)])
end

:io.format("newcomer sales per m2: ~.9f~n", [1000 * new_sales[newcomer.name] / newcomer.area])
:io.format("concentration: ~.7f to ~.7f~n", Enum.map([old_sales, new_sales], &Huff.concentration/1))
