defmodule Edition.Rules do
  @moduledoc """
  All that strict mode swaps. `Edition.NativeRules` is Elixir as one would write it, and
  `Edition.StrictRules` gives the same bits as every other edition.

  Squaring and class order need no rule: Elixir multiplies, and sorts text by code point.
  """

  alias Edition.{Fields, Gini, Ieee, Request, Samples}

  @type t :: module
  @typedoc "One side of a cut: its number of rows, and what `c:measure/2` made of its labels."
  @type side :: {pos_integer, number}

  @doc "The entries of a map of label counts, in the order in which gini sums them."
  @callback order_labels(Gini.counts()) :: [{Samples.label(), pos_integer}]

  @doc "The entries of a map of importance totals, in the order in which they are summed."
  @callback order_columns(%{String.t() => float}, in_file_order :: [String.t()]) ::
              [{String.t(), float}]

  @doc "What `c:rate/2` needs to know about the labels on one side of a cut."
  @callback measure(Gini.counts(), size :: pos_integer) :: number

  @doc "A cut's rating, which only `c:better?/2` reads."
  @callback rate(left :: side, right :: side) :: term

  @callback better?(rating :: term, than :: term) :: boolean
  @callback exp(Ieee.t()) :: Ieee.t()
  @callback log(Ieee.t()) :: Ieee.t()

  @spec of(Request.t()) :: t
  def of(request) do
    case Fields.one(request.parameters, "strict", :integer) do
      0 -> Edition.NativeRules
      1 -> Edition.StrictRules
      _ -> raise ArgumentError, "strict must be 0 or 1"
    end
  end
end
