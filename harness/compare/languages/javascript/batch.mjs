// Runs a script once for each job. `prove/screening/batches.py` has their form.
import fs from 'node:fs';
import Module from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import vm from 'node:vm';

process.argv.splice(1, 1);
const script = (process.argv[1] = fs.realpathSync(process.argv[1]));
const require = Module.createRequire(script);
const { readFileSync } = fs;
const jobs = readFileSync(`${process.env.HARNESS_BATCH}/jobs`, 'utf8').split('\n').slice(0, -1);
const editedFiles = new Set(jobs.map((job) => job.split('\t')[2]));
const formats = new Map();
let printed, copy, edited;

fs.readFileSync = (file, ...rest) => readFileSync(file === edited ? copy : file, ...rest);
process.stdout.write = (text) => ((printed += text), true);
process.stderr.write = () => true;
process.exit = (status) => {
  throw status ? new Error('failed') : process;
};
for (const event of ['uncaughtException', 'unhandledRejection']) process.on(event, () => (printed += '\x15'));

// A package that no edit reaches stays loaded, as that may take longer than the run.
function forget() {
  for (let count; count !== (count = Object.keys(require.cache).length); ) {
    for (const [file, { children }] of Object.entries(require.cache)) {
      const isStale = editedFiles.has(file) || children.some((child) => require.cache[child.id] !== child);
      if (isStale || !file.includes('/node_modules/')) delete require.cache[file];
    }
  }
}

function isModule(file) {
  if (!formats.has(file)) {
    try {
      if (!file.endsWith('.json')) vm.compileFunction(readFileSync(file, 'utf8').replace(/^#!/, '//'));
      formats.set(file, file.endsWith('.mjs'));
    } catch {
      formats.set(file, true);
    }
  }
  return formats.get(file);
}

// Node loads an ES module only once, so these are linked here.
function moduleAt(url) {
  const file = url.startsWith('file:') ? fileURLToPath(url) : url;
  if (file !== url && isModule(file)) {
    return new vm.SourceTextModule(fs.readFileSync(file, 'utf8'), {
      identifier: url,
      initializeImportMeta: (meta) => Object.assign(meta, { url, filename: file }),
    });
  }
  const exported = require(file);
  const values = Object.entries({ ...exported, default: exported });
  return new vm.SyntheticModule(values.map(([name]) => name), function () {
    for (const each of values) this.setExport(...each);
  });
}

async function run(timeout) {
  if (!isModule(script)) {
    globalThis.harnessRun = () => Module._load(script, null, true);
    return vm.runInThisContext('harnessRun()', { timeout });
  }
  const modules = new Map();
  const loaded = (url) => modules.get(url) ?? modules.set(url, moduleAt(url)).get(url);
  const main = loaded(pathToFileURL(script).href);
  await main.link((name, { identifier }) => loaded(import.meta.resolve(name, identifier)));
  await main.evaluate({ timeout });
}

let limit;
for (const [count, job] of jobs.entries()) {
  [printed, [, copy, edited]] = ['', job.split('\t')];
  forget();
  const start = performance.now();
  await run(limit).catch((error) => (printed += error === process ? '' : '\x15'));
  await new Promise(setImmediate);
  if (count === 1) limit = Math.ceil(50 + 4 * (performance.now() - start));
  const bytes = Buffer.from(`${printed.includes('\x15') ? '\x15' : printed}\x1e`);
  await new Promise((done) => Object.getPrototypeOf(process.stdout).write.call(process.stdout, bytes, done));
}
process.reallyExit(0);
