defmodule Edition.Logistic do
  @moduledoc "Softmax regression, fitted by full-batch gradient descent."

  @behaviour Edition.Model

  alias Edition.{Ieee, Rules, Samples, Softmax}

  @enforce_keys [:classes, :units, :history]
  defstruct @enforce_keys

  @typedoc "One class's weights, by feature, and its bias."
  @type unit :: {Softmax.vector(), Ieee.t()}
  @type t :: %__MODULE__{classes: [Samples.label()], units: [unit], history: [map]}
  @type settings :: %{rate: float, epochs: pos_integer}

  @spec fit(Samples.t(), settings, Rules.t()) :: t
  def fit(train, %{epochs: epochs} = settings, rules) do
    labels = Samples.labels(train)
    classes = Softmax.classes(labels)
    places = classes |> Enum.with_index() |> Map.new()

    batch = %{
      rows: Samples.by_row(train),
      columns: Samples.by_column(train),
      targets: Enum.map(labels, &places[&1])
    }

    zeros = for _class <- classes, do: {Enum.map(train.columns, fn _ -> 0.0 end), 0.0}
    whole_epochs = [0, 1, div(epochs, 2), epochs - 1]

    {history, units} =
      Enum.map_reduce(0..(epochs - 1), zeros, fn number, units ->
        epoch = epoch(batch, units, settings, rules)
        {if(number in whole_epochs, do: epoch, else: Map.take(epoch, [:loss])), epoch.out}
      end)

    %__MODULE__{classes: classes, units: units, history: history}
  end

  defp epoch(batch, units, settings, rules) do
    shifted = for cells <- batch.rows, do: cells |> scores(units) |> Softmax.shifted()
    exponentials = for scores <- shifted, do: Enum.map(scores, &rules.exp/1)
    probabilities = Enum.map(exponentials, &Softmax.proportions/1)
    likelihoods = Enum.zip_with(probabilities, batch.targets, &Softmax.likelihood/2)
    logs = Enum.map(likelihoods, &rules.log/1)
    errors = probabilities |> Enum.zip_with(batch.targets, &Softmax.errors/2) |> transpose()

    %{
      in: units,
      exp: [asked: shifted, answered: exponentials],
      log: [asked: likelihoods, answered: logs],
      loss: Softmax.loss(logs),
      out: Enum.zip_with(units, errors, &update(&1, &2, batch.columns, settings))
    }
  end

  defp update({weights, bias}, errors, columns, settings) do
    rows = length(errors)
    descend = &Softmax.descend(&1, &2, settings.rate, rows)
    gradients = Enum.map(columns, &Softmax.gradient(&1, errors))
    {Enum.zip_with(weights, gradients, descend), descend.(bias, Ieee.sum(errors))}
  end

  defp scores(cells, units) do
    for {weights, bias} <- units, do: Softmax.score(cells, weights, bias)
  end

  @impl true
  def predict(model, cells) do
    Enum.at(model.classes, cells |> Tuple.to_list() |> scores(model.units) |> Softmax.argmax())
  end

  @impl true
  def steps(model, name) do
    epochs = Enum.with_index(model.history, &epoch_steps(&1, "#{name}/epoch/#{&2}"))

    [{:step, "#{name}/classes", labels: model.classes}] ++
      Enum.concat(epochs) ++ [{:step, "#{name}/model", fields(model.units)}]
  end

  defp epoch_steps(%{in: _} = whole, name) do
    [
      {:step, "#{name}/in", fields(whole.in)},
      {:step, "#{name}/exp", whole.exp},
      {:step, "#{name}/log", whole.log},
      {:step, name, loss: whole.loss},
      {:step, "#{name}/out", fields(whole.out)}
    ]
  end

  defp epoch_steps(%{loss: loss}, name), do: [{:step, name, loss: loss}]

  # A trace lists weights by feature and then by class.
  defp fields(units) do
    {weights, biases} = Enum.unzip(units)
    [weights: transpose(weights), bias: biases]
  end

  defp transpose(rows), do: Enum.zip_with(rows, & &1)
end
