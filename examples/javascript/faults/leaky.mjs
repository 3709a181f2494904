// A wrong port behind a sound adapter: its means take in the test rows too.

import { columnMean, holdOut } from "../port/data.mjs";
import { float, readCase, serve, step } from "../port/protocol.mjs";

serve({
  *classify(lines) {
    const { table, parameters } = readCase(lines);
    const { shuffled } = holdOut(table.rows.length, parameters.seed, parameters.test_share);
    const rows = shuffled.map((i) => table.rows[i]);
    const means = table.columns.map((_, c) => columnMean(rows.map((row) => row.cells[c])));
    yield step("data/means", { values: float(means) });
  },
});
