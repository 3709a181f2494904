// The full adapter: every step, the facts and the probes.

import { classify } from "./classify.mjs";
import { answerProbes } from "./probes.mjs";
import { readCase, serve } from "./protocol.mjs";
import { facts, steps } from "./trace.mjs";

serve({
  *classify(lines) {
    const { table, parameters } = readCase(lines);
    yield* steps(table, classify(table, parameters));
    if (!parameters.strict) yield* facts(table);
  },
  probe: answerProbes,
});
