defmodule Project do
  defstruct [:name, :days, :crew, deps: []]

  def forward(tasks) do
    Enum.reduce(tasks, %{}, fn task, early ->
      start = task.deps |> Enum.map(&early[&1].finish) |> Enum.max(fn -> 0 end)
      Map.put(early, task.name, %{start: start, finish: start + task.days})
    end)
  end

  def backward(tasks, horizon) do
    List.foldr(tasks, %{}, fn task, late ->
      starts = for next <- tasks, task.name in next.deps, do: late[next.name]
      Map.put(late, task.name, Enum.min(starts, fn -> horizon end) - task.days)
    end)
  end

  def crew_on(tasks, early, day) do
    tasks
    |> Enum.filter(&(early[&1.name].start <= day and day < early[&1.name].finish))
    |> Enum.map(& &1.crew)
    |> Enum.sum()
  end
end

tasks =
  for {name, days, crew, deps} <- [
        {:survey, 3, 2, []},
        {:permit, 8, 1, []},
        {:dig, 4, 5, [:survey]},
        {:footing, 6, 4, [:dig, :permit]},
        {:frame, 10, 6, [:footing]},
        {:drains, 5, 3, [:dig]},
        {:roof, 7, 4, [:frame]},
        {:wiring, 4, 2, [:frame]},
        {:plaster, 6, 3, [:roof, :wiring, :drains]},
        {:garden, 9, 2, [:drains, :footing]}
      ],
      do: struct(Project, name: name, days: days, crew: crew, deps: deps)

early = Project.forward(tasks)
horizon = early |> Map.values() |> Enum.map(& &1.finish) |> Enum.max()
late = Project.backward(tasks, horizon)
slack = for %{name: name} <- tasks, do: {name, late[name] - early[name].start}

for {name, days} <- slack do
  IO.puts("#{name} start: #{early[name].start}")
  IO.puts("#{name} slack: #{days}")
end

load = Enum.map(0..(horizon - 1), &Project.crew_on(tasks, early, &1))
critical = for {name, 0} <- slack, do: name

IO.puts("duration: #{horizon}")
IO.puts("critical: #{Enum.join(critical, ",")}")
IO.puts("peak crew: #{Enum.max(load)}")
IO.puts("quiet days: #{Enum.count(load, &(&1 < 4))}")
