// A short adapter that reports only some steps, and needs no node or epoch from the models.

import { classify } from "./classify.mjs";
import { float, integer, readCase, serve, step } from "./protocol.mjs";

serve({
  *classify(lines) {
    const { table, parameters } = readCase(lines);
    const { numbers, means, forest } = classify(table, parameters);
    yield step("data/shuffle", { rows: integer(numbers.shuffled) });
    yield step("data/means", { values: float(means) });
    for (const [number, { importances }] of forest.model.members.entries()) {
      yield step(`forest/tree/${number}/importances`, { values: float(importances) });
    }
    yield step("forest/importances", { values: float(forest.model.importances) });
  },
});
