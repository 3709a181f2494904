defmodule Edition.Descent do
  @moduledoc "Full-batch gradient descent on one training set."

  alias Edition.{Ieee, Rules, Samples, Softmax}

  @enforce_keys [:rows, :columns, :targets, :rate, :rules]
  defstruct @enforce_keys

  @type t :: %__MODULE__{
          rows: [Softmax.vector()],
          columns: [Softmax.vector()],
          targets: [non_neg_integer],
          rate: float,
          rules: Rules.t()
        }
  @typedoc "One pass, with all that a replay needs to repeat it."
  @type epoch :: %{
          in: [Softmax.unit()],
          exp: [asked: [Softmax.vector()], answered: [Softmax.vector()]],
          likelihoods: Softmax.vector(),
          out: [Softmax.unit()]
        }

  @spec new(Samples.t(), classes :: [Samples.label()], float, Rules.t()) :: t
  def new(train, classes, rate, rules) do
    places = classes |> Enum.with_index() |> Map.new()

    %__MODULE__{
      rows: Samples.by_row(train),
      columns: Samples.by_column(train),
      targets: train |> Samples.labels() |> Enum.map(&places[&1]),
      rate: rate,
      rules: rules
    }
  end

  @spec epoch(t, [Softmax.unit()]) :: epoch
  def epoch(%{targets: targets, rules: rules} = descent, units) do
    exp = &rules.exp/1
    shifted = Enum.map(descent.rows, &Softmax.shifted(Softmax.scores(&1, units)))
    exponentials = Enum.map(shifted, &Enum.map(&1, exp))
    probabilities = Enum.map(exponentials, &Softmax.proportions/1)
    errors = probabilities |> Enum.zip_with(targets, &Softmax.errors/2) |> by_class()

    %{
      in: units,
      exp: [asked: shifted, answered: exponentials],
      likelihoods: Enum.zip_with(probabilities, targets, &Softmax.likelihood/2),
      out: Enum.zip_with(units, errors, &update(&1, &2, descent))
    }
  end

  # Enum.zip_with/2 would transpose too, but it runs each row as a stream, at many times the cost.
  defp by_class([[] | _]), do: []
  defp by_class(rows), do: [Enum.map(rows, &hd(&1)) | by_class(Enum.map(rows, &tl(&1)))]

  defp update({weights, bias}, errors, descent) do
    rows = length(errors)
    descend = &Softmax.descend(&1, &2, descent.rate, rows)
    gradients = Enum.map(descent.columns, &Softmax.gradient(&1, errors))
    {Enum.zip_with(weights, gradients, descend), descend.(bias, Ieee.sum(errors))}
  end
end
