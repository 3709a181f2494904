defmodule Edition.Tree do
  @moduledoc "A decision tree. A leaf has a `label`; a split has a `cut` and two subtrees."

  @behaviour Edition.Model

  alias Edition.{Cut, Gini, Model, Rules, Samples}

  @enforce_keys [:size]
  defstruct [:size, :label, :impurity, :cut, :left, :right]

  @type t :: %__MODULE__{
          size: pos_integer,
          label: Samples.label() | nil,
          impurity: float | nil,
          cut: Cut.t() | nil,
          left: t | nil,
          right: t | nil
        }

  @doc "Grows a tree on all columns. A `max_depth` of 0 means no limit."
  @spec fit(Samples.t(), non_neg_integer, Rules.t()) :: t
  def fit(train, max_depth, rules),
    do: fit(train, Enum.with_index(train.columns), max_depth, rules)

  @spec fit(Samples.t(), [Cut.column()], non_neg_integer, Rules.t()) :: t
  def fit(train, columns, max_depth, rules) do
    # No tree has more levels than rows.
    levels = if max_depth == 0, do: length(train.rows), else: max_depth
    grow(train.rows, columns, levels, rules)
  end

  defp grow(rows, columns, levels, rules) do
    labels = Enum.map(rows, &elem(&1, 1))
    mixed? = Enum.any?(labels, &(&1 != hd(labels)))

    if cut = levels > 0 and mixed? and Cut.best(rows, columns, rules) do
      {left, right} = Enum.split_with(rows, fn {cells, _label} -> Cut.left?(cut, cells) end)

      %__MODULE__{
        size: length(rows),
        impurity: Gini.of_labels(labels, rules),
        cut: cut,
        left: grow(left, columns, levels - 1, rules),
        right: grow(right, columns, levels - 1, rules)
      }
    else
      %__MODULE__{size: length(rows), label: Model.majority(labels)}
    end
  end

  @impl true
  def predict(%{cut: nil, label: label}, _cells), do: label

  def predict(%{cut: cut, left: left, right: right}, cells) do
    predict(if(Cut.left?(cut, cells), do: left, else: right), cells)
  end

  @doc "Each split's column and gain, in the order node, left subtree, right subtree."
  @spec gains(t) :: [{String.t(), float}]
  def gains(tree), do: gains(tree, [])

  defp gains(%{cut: nil}, later), do: later

  defp gains(%{cut: cut} = node, later) do
    gain = node.size * (node.impurity - cut.score)
    [{cut.column, gain} | gains(node.left, gains(node.right, later))]
  end

  @impl true
  def steps(tree, name), do: steps(tree, name, name <> "/", [])

  defp steps(%{cut: nil} = leaf, name, _stem, later), do: [{:step, name, fields(leaf)} | later]

  defp steps(node, name, stem, later) do
    {left, right} = {stem <> "L", stem <> "R"}
    below = steps(node.left, left, left, steps(node.right, right, right, later))
    [{:step, name, fields(node)} | below]
  end

  @doc "What a trace says about the tree's root."
  @spec fields(t) :: keyword
  def fields(%{cut: nil} = leaf), do: [rows: leaf.size, label: leaf.label]

  def fields(%{cut: cut} = node) do
    [
      rows: node.size,
      impurity: node.impurity,
      column: cut.column,
      left: cut.left_size,
      threshold: cut.threshold,
      score: cut.score
    ]
  end
end
