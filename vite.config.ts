import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** Writes a .gz beside each script and style, which `rbm-lab` and most static hosts serve in its place. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }) {
      for (const name of readdirSync(join(dir, 'assets')).filter((name) => /\.(js|css|wasm)$/.test(name))) {
        const path = join(dir, 'assets', name);
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
      }
    },
  };
}

const withoutLicenceComments = { comments: { legal: false } };

/** `vite build` writes the site to dist/, and `vite build --ssr` the command line to build/cli/. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  logLevel: 'warn',
  assetsInclude: ['**/*.wasm'],
  plugins: isSsrBuild ? [] : [react(), precompress()],
  worker: { format: 'es', rolldownOptions: { output: withoutLicenceComments } },
  build: isSsrBuild
    ? {
        outDir: 'build/cli',
        copyPublicDir: false,
        target: 'node20',
        rolldownOptions: { input: { main: 'src/cli/main.ts' }, output: { chunkFileNames: '[name]-[hash].js' } },
      }
    : {
        license: { fileName: 'licences.md' },
        chunkSizeWarningLimit: 1000,
        rolldownOptions: { output: withoutLicenceComments },
      },
}));
