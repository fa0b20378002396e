// A browser remembers that a module failed to load, and never asks for it again. So in the built app each `import()`
// first fetches the scripts that it needs, which can be tried any number of times, and then finds them in the cache.

import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Its source goes into the bundles, so it uses nothing from this file. `reasonFor` knows the error's name. */
async function importAfterFetching(files: string[], base: string, load: () => Promise<unknown>): Promise<unknown> {
  const fetched = ((globalThis as { fetchedScripts?: Set<string> }).fetchedScripts ??= new Set());
  async function download(file: string) {
    const response = await fetch(new URL(file, base));
    if (!response.ok) throw new Error(response.statusText);
    await response.arrayBuffer();
    fetched.add(file);
  }
  await Promise.all(files.filter((file) => !fetched.has(file)).map(download)).catch((cause) => {
    throw Object.assign(new Error(cause.message), { name: 'LoadError' });
  });
  return load();
}

const DYNAMIC_IMPORT = /\bimport\((["'`])\.\/([^"'`]+)\1\)/g;

export function retryableImports(): Plugin {
  return {
    name: 'retryable-imports',
    apply: 'build',
    renderChunk(code, chunk, _, { chunks }) {
      if (chunk.dynamicImports.length === 0) return;
      function withImports(file: string, found = new Set<string>()): Set<string> {
        if (!found.has(file)) for (const next of chunks[file].imports) withImports(next, found.add(file));
        return found.add(file);
      }
      const loaded = withImports(chunk.fileName);
      for (const { isEntry, fileName } of Object.values(chunks)) if (isEntry) withImports(fileName, loaded);
      const guarded = code.replace(DYNAMIC_IMPORT, (call, _quote, name) => {
        const needed = withImports(chunk.dynamicImports.find((file) => basename(file) === name)!);
        const files = [...needed].filter((file) => !loaded.has(file)).map((file) => basename(file));
        return `importAfterFetching(${JSON.stringify(files)}, import.meta.url, () => ${call})`;
      });
      return `${guarded}\n${importAfterFetching}`;
    },
  };
}
