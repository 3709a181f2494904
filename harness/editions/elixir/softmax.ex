defmodule Edition.Softmax do
  @moduledoc "The arithmetic of softmax regression. Each order of operations is part of the result."

  alias Edition.{Ieee, Samples}

  @type vector :: [Ieee.t()]
  @typedoc "One class's weights, by feature, and its bias."
  @type unit :: {vector, Ieee.t()}

  @spec classes([Samples.label()]) :: [Samples.label()]
  def classes(labels), do: labels |> Enum.uniq() |> Enum.sort()

  @doc "Starts at the bias: adding it last would round differently."
  @spec score(vector, vector, Ieee.t()) :: Ieee.t()
  def score(cells, weights, bias), do: Ieee.dot(cells, weights, bias)

  @doc "A row's score for each class."
  @spec scores(vector, [unit]) :: vector
  def scores(cells, units) do
    Enum.map(units, fn {weights, bias} -> score(cells, weights, bias) end)
  end

  @doc "Subtracts the largest score, so that `exp` cannot overflow."
  @spec shifted(vector) :: vector
  def shifted(scores) do
    largest = Ieee.largest(scores)
    Enum.map(scores, &Ieee.subtract(&1, largest))
  end

  @doc "Divides by the sum, which runs in class order."
  @spec proportions(vector) :: vector
  def proportions(exponentials) do
    sum = Ieee.sum(exponentials)
    Enum.map(exponentials, &Ieee.divide(&1, sum))
  end

  @doc "What the loss takes the logarithm of. The small term keeps that finite."
  @spec likelihood(vector, non_neg_integer) :: Ieee.t()
  def likelihood(probabilities, target), do: Ieee.add(Enum.at(probabilities, target), 1.0e-12)

  @doc "Sums in row order, and then divides."
  @spec loss(vector) :: Ieee.t()
  def loss(logs), do: logs |> Ieee.sum() |> Ieee.divide(length(logs)) |> Ieee.negate()

  @spec errors(vector, non_neg_integer) :: vector
  def errors(probabilities, target) do
    List.update_at(probabilities, target, &Ieee.subtract(&1, 1.0))
  end

  @doc "One weight's gradient, summed in row order."
  @spec gradient(vector, vector) :: Ieee.t()
  def gradient(column, errors), do: Ieee.dot(column, errors, 0.0)

  @doc "Multiplies by the rate before it divides by the rows; the reverse rounds differently."
  @spec descend(Ieee.t(), Ieee.t(), float, pos_integer) :: Ieee.t()
  def descend(weight, gradient, rate, rows) do
    Ieee.subtract(weight, rate |> Ieee.multiply(gradient) |> Ieee.divide(rows))
  end

  @doc "The index of the first largest score."
  @spec argmax(vector) :: non_neg_integer
  def argmax(scores) do
    scores |> Enum.with_index() |> Enum.max_by(&Ieee.rank(elem(&1, 0))) |> elem(1)
  end
end
