defmodule Edition.Classify do
  @moduledoc "The `classify` workload: four models on one hold-out. See docs/classify.md."

  alias Edition.{Fields, Forest, Gini, Holdout, Importances, Logistic, Model}
  alias Edition.{Request, Response, Rules, Samples, StrictRules, Tree}

  @spec run(Request.t(), Rules.t()) :: [Response.line()]
  def run(request, rules) do
    given = &Fields.one(request.parameters, &1, &2)
    data = Request.samples(request)
    seed = given.("seed", :integer)
    {train, test, data_steps} = Holdout.prepare(data, seed, given.("test_share", :float))

    descent = %{rate: given.("rate", :float), epochs: given.("epochs", :positive)}

    forest = %{
      seed: seed,
      trees: given.("trees", :positive),
      max_features: given.("max_features", :positive),
      max_depth: given.("forest_depth", :natural)
    }

    shallow_forest = %{forest | max_depth: given.("shallow_depth", :natural)}

    models = [
      {"tree", Tree.fit(train, given.("tree_depth", :natural), rules)},
      {"logistic", Logistic.fit(train, descent, :full, rules)},
      {"forest", Forest.fit(train, forest, rules)},
      {"shallow_forest", Forest.fit(train, shallow_forest, rules)}
    ]

    reports =
      Enum.flat_map(models, fn {name, model} -> Model.report(model, name, train, test) end)

    data_steps ++ reports ++ facts(data, rules)
  end

  defp facts(_data, StrictRules), do: []

  defp facts(data, rules) do
    [
      {:fact, "gini.order", Gini.label_order(Samples.labels(data), rules)},
      {:fact, "importance.order", Importances.column_order(data.columns, rules)}
    ]
  end
end
