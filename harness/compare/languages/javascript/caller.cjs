// Calls one function for `harness probe`, as harness/functions/wire.py describes.
// Usage: node caller.cjs (FILE | PACKAGE) FUNCTION
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const readline = require("node:readline");
const url = require("node:url");

function loaded(where) {
  if (fs.existsSync(where) && fs.statSync(where).isFile()) {
    return import(url.pathToFileURL(path.resolve(where)).href);
  }
  // A package is looked up from the module that imports it, which must be in the user's folder.
  const importer = new Module("probe");
  importer._compile("module.exports = (name) => import(name);", path.resolve("probe.cjs"));
  return importer.exports(where);
}

function functionIn(exported, name) {
  const names = name.split(".");
  for (const root of [exported, exported.default, exported.default?.default]) {
    const owner = names.slice(0, -1).reduce((found, each) => found?.[each], root);
    const found = owner?.[names.at(-1)];
    if (typeof found === "function") return [owner, found];
    if (typeof root === "function" && root.name === name) return [undefined, root];
  }
  throw new Error(`it exports no function called ${name}`);
}

function read(tokens) {
  const token = tokens.next().value;
  const [kind, rest] = [token[0], token.slice(1)];
  const several = (make) => Array.from({ length: Number(rest) }, make);
  const entry = () => [read(tokens), read(tokens)];
  switch (kind) {
    case "l":
    case "L":
      return several(() => read(tokens));
    case "m":
      return Object.fromEntries(several(entry));
    case "M":
      return new Map(several(entry));
    case "d":
      return Buffer.from(rest, "hex").readDoubleBE();
    case "s":
      return Buffer.from(rest, "hex").toString();
    case "i":
      return Number(rest);
    default:
      return { n: null, t: true, f: false }[kind];
  }
}

function written(value) {
  const opened = (kind, items) => [kind + items.length, ...items].join(" ");
  const entries = (pairs) => opened("m", pairs.map(([k, v]) => `${written(k)} ${written(v)}`));
  if (value === null || value === undefined) return "n";
  if (typeof value === "boolean") return value ? "t" : "f";
  if (typeof value === "bigint") return `i${value}`;
  if (typeof value === "number") {
    const bytes = Buffer.alloc(8);
    bytes.writeDoubleBE(value);
    return `d${bytes.toString("hex")}`;
  }
  if (typeof value !== "object") return `s${Buffer.from(String(value)).toString("hex")}`;
  if (value instanceof Error) throw value;
  if (value instanceof Date) return written(value.toJSON());
  if (value instanceof Map) return entries([...value]);
  if (value[Symbol.iterator]) return opened(value instanceof Set ? "L" : "l", [...value].map(written));
  return entries(Object.entries(value).filter(([, each]) => typeof each !== "function"));
}

const rejection = (error) => `e${written(String(error)).slice(1)}`;
const say = (answer) => process.stdout.write(`\n@harness ${answer}\n`);

async function main(where, name) {
  let owner, called;
  try {
    [owner, called] = functionIn(await loaded(where), name);
  } catch (error) {
    return say(rejection(error));
  }
  say("l0");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    try {
      say(written(await called.apply(owner, read(line.split(" ").values()))));
    } catch (error) {
      say(rejection(error));
    }
  }
}

main(...process.argv.splice(2));
