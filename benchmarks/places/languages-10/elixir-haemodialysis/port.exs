defmodule Patient do
  defstruct [:name, :sex, :age, :height, :weight]

  def body_water(%Patient{sex: :male} = p) do
    2.447 - 0.09516 * p.age + 0.1074 * p.height + 0.3362 * p.weight
  end

  def body_water(%Patient{sex: :female} = p) do
    -2.097 + 0.1069 * p.height + 0.2466 * p.weight
  end
end

defmodule Dialysis do
  @moduledoc "Urea removal in haemodialysis, with a two-pool model of the patient."

  @koa 820.0
  @dialysate 500.0
  @transfer 0.75
  @generation 0.21

  def clearance(blood_flow) do
    water_flow = 0.86 * blood_flow
    ratio = water_flow / @dialysate
    e = :math.exp(@koa / water_flow * (1 - ratio))
    water_flow * (e - 1) / (e - ratio) / 1000
  end

  def advance(pools, 0, _k, _drain), do: pools

  def advance(%{outer: outer, inner: inner} = pools, minutes, k, drain) do
    flux = @transfer * (inner - outer)
    mass = outer * pools.v_outer + flux + @generation - (k + drain) * outer
    v_outer = pools.v_outer - drain

    pools
    |> Map.merge(%{v_outer: v_outer, outer: mass / v_outer})
    |> Map.put(:inner, inner - flux / pools.v_inner)
    |> advance(minutes - 1, k, drain)
  end

  def daugirdas(ratio, hours, removed, weight) do
    -:math.log(ratio - 0.008 * hours) + (4 - 3.5 * ratio) * removed / weight
  end

  def assess(patient, %{flow: flow, minutes: minutes, removed: removed, urea: urea}) do
    water = Patient.body_water(patient)
    k = clearance(flow)
    start = %{outer: urea, inner: urea, v_outer: water / 3 + removed, v_inner: 2 * water / 3}
    post = advance(start, minutes, k, removed / minutes)
    rested = advance(post, 45, 0.0, 0.0)

    [
      water: water,
      clearance: k,
      post_urea: post.outer,
      rebound: 100 * (rested.outer - post.outer) / post.outer,
      ktv: daugirdas(post.outer / urea, minutes / 60, removed, patient.weight)
    ]
  end

  def sessions do
    [
      {%Patient{name: "ames", sex: :male, age: 61, height: 176.0, weight: 82.5},
       %{flow: 350.0, minutes: 240, removed: 2.6, urea: 24.0}},
      {%Patient{name: "bose", sex: :female, age: 48, height: 161.0, weight: 58.0},
       %{flow: 280.0, minutes: 210, removed: 1.7, urea: 21.5}},
      {%Patient{name: "cruz", sex: :male, age: 74, height: 169.0, weight: 67.2},
       %{flow: 310.0, minutes: 225, removed: 3.1, urea: 27.8}}
    ]
  end
end

for {patient, session} <- Dialysis.sessions(),
    {key, value} <- Dialysis.assess(patient, session) do
  IO.puts("#{patient.name}_#{key} #{:erlang.float_to_binary(value, decimals: 10)}")
end
