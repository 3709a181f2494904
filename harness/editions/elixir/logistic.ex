defmodule Edition.Logistic do
  @moduledoc "Softmax regression."

  @behaviour Edition.Model

  alias Edition.{Descent, EpochSteps, Rules, Samples, Softmax}

  @enforce_keys [:classes, :units, :history]
  defstruct @enforce_keys

  @type t :: %__MODULE__{
          classes: [Samples.label()],
          units: [Softmax.unit()],
          history: [EpochSteps.step()]
        }
  @type settings :: %{rate: float, epochs: pos_integer}

  @spec fit(Samples.t(), settings, EpochSteps.detail(), Rules.t()) :: t
  def fit(train, %{rate: rate, epochs: epochs}, detail, rules) do
    classes = train |> Samples.labels() |> Softmax.classes()
    descent = Descent.new(train, classes, rate, rules)
    zeros = for _class <- classes, do: {Enum.map(train.columns, fn _ -> 0.0 end), 0.0}

    {history, units} =
      Enum.flat_map_reduce(0..(epochs - 1), zeros, fn number, units ->
        epoch = Descent.epoch(descent, units, EpochSteps.whole?(detail, number, epochs))
        {EpochSteps.of(detail, epoch, number, epochs, rules), epoch.out}
      end)

    %__MODULE__{classes: classes, units: units, history: history}
  end

  @impl true
  def predict(model, cells) do
    scores = cells |> Tuple.to_list() |> Softmax.scores(model.units)
    Enum.at(model.classes, Softmax.argmax(scores))
  end

  @impl true
  def steps(model, name) do
    opening = {"classes", labels: model.classes}
    closing = {"model", EpochSteps.fields(model.units)}

    for {step, fields} <- [opening | model.history] ++ [closing] do
      {:step, "#{name}/#{step}", fields}
    end
  end
end
