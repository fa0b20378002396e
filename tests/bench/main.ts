// npm run bench -- [suite …] [--rounds N] [--software] [--model ID …]

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { printTable } from '../../src/cli/output';
import { startApp, type App } from '../support/app';
import type { Suite } from './suite';

const SUITES = Object.fromEntries(
  Object.entries(import.meta.glob<Suite>('./suites/*.ts', { import: 'suite' })).map(([path, load]) => [
    /([^/]+)\.ts$/.exec(path)![1],
    load,
  ]),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    software: { type: 'boolean' },
    model: { type: 'string', multiple: true, default: [] },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
const unknown = names.find((name) => !SUITES[name]);
if (unknown) throw new Error(`There is no suite “${unknown}”. Choose from ${Object.keys(SUITES).join(', ')}.`);

let app: Promise<App> | undefined;
const bench = {
  rounds: Number(values.rounds),
  models: values.model,
  app: () => (app ??= startApp({ gpu: !values.software })),
};
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}; medians of ${bench.rounds} rounds`);
try {
  for (const name of names) {
    for (const { title, rows } of await (
      await SUITES[name]()
    )(bench)) {
      console.log(`\n${title}`);
      printTable(rows);
    }
    await (await app)?.closePages();
  }
} finally {
  await (await app)?.close();
}
