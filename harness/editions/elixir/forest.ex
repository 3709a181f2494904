defmodule Edition.Forest do
  @moduledoc "A random forest: each tree has its own sample of the rows and of the columns."

  @behaviour Edition.Model

  alias Edition.{Generator, Importances, Model, Rules, Samples, Tree}

  @enforce_keys [:members, :importances]
  defstruct @enforce_keys

  @type member :: %{
          rows: [non_neg_integer],
          columns: [String.t()],
          tree: Tree.t(),
          importances: Importances.t()
        }
  @type t :: %__MODULE__{members: [member], importances: [float]}
  @type settings :: %{
          seed: integer,
          trees: pos_integer,
          max_features: pos_integer,
          max_depth: non_neg_integer
        }

  @spec fit(Samples.t(), settings, Rules.t()) :: t
  def fit(train, settings, rules) do
    {members, _generator} =
      Enum.map_reduce(1..settings.trees, Generator.new(settings.seed), fn _, generator ->
        {rows, generator} = draw_rows(generator, length(train.rows))
        {columns, generator} = draw_columns(generator, train.columns, settings.max_features)
        {member(train, rows, columns, settings.max_depth, rules), generator}
      end)

    totals = members |> Enum.map(& &1.importances) |> Importances.of_forest(train.columns, rules)
    %__MODULE__{members: members, importances: Importances.values(totals, train.columns)}
  end

  defp draw_rows(generator, size), do: Generator.next_ints(generator, List.duplicate(size, size))

  defp draw_columns(generator, names, count) do
    {shuffled, generator} = Generator.permutation(generator, length(names))
    in_file_order = shuffled |> Enum.take(count) |> Enum.sort()
    {Enum.map(in_file_order, &{Enum.at(names, &1), &1}), generator}
  end

  defp member(train, rows, columns, max_depth, rules) do
    tree = train |> Samples.take(rows) |> Tree.fit(columns, max_depth, rules)
    names = Enum.map(columns, &elem(&1, 0))

    %{
      rows: rows,
      columns: names,
      tree: tree,
      importances: Importances.of_tree(tree, names, rules)
    }
  end

  @impl true
  def predict(forest, cells) do
    forest.members |> Enum.map(&Tree.predict(&1.tree, cells)) |> Model.majority()
  end

  @impl true
  def steps(forest, name) do
    trees = Enum.with_index(forest.members, &member_steps(&1, "#{name}/tree/#{&2}"))
    splits = forest.members |> Enum.map(&length(Tree.gains(&1.tree))) |> Enum.sum()

    Enum.concat(trees) ++
      [
        {:step, "#{name}/importances", values: forest.importances},
        {:step, "#{name}/splits", count: splits}
      ]
  end

  defp member_steps(member, name) do
    importances = Importances.values(member.importances, member.columns)

    [{:step, "#{name}/sample", rows: member.rows, columns: member.columns}] ++
      Tree.steps(member.tree, name) ++ [{:step, "#{name}/importances", values: importances}]
  end
end
