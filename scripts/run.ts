// Runs a script through Vite, so that it can import the product's source: tsx scripts/run.ts FILE [arguments]

import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const [file] = process.argv.splice(2, 1);
await runnerImport(resolve(file), { assetsInclude: ['**/*.wasm'], logLevel: 'warn' });
