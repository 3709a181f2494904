// A broken adapter: the means are right, but it writes them as decimals.

import { prepare } from "../port/data.mjs";
import { readCase, serve, step } from "../port/protocol.mjs";

serve({
  *classify(lines) {
    const { table, parameters } = readCase(lines);
    const { means } = prepare(table, parameters.seed, parameters.test_share);
    yield step("data/means", { values: means.join(",") });
  },
});
