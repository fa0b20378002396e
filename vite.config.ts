import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import about from './package.json' with { type: 'json' };
import { retryableImports } from './scripts/retryable-imports.ts';
import { ISOLATION_HEADERS } from './src/kernels/isolation.ts';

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

/** The service worker, which src/state/offline.ts registers. */
const offline = () =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/worker',
    filename: 'sw.ts',
    injectRegister: false,
    manifest: {
      name: 'RBM Lab',
      short_name: 'RBM Lab',
      description: about.description,
      theme_color: '#14304f',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      ],
    },
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: ['data/mnist.npz', '**/*.{gz,ttf,woff,webmanifest}'],
      maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
      rollupFormat: 'iife',
    },
  });

/** The program, and each of its worker threads. */
const PROGRAMS = readdirSync('src/cli')
  .filter((name) => /^main\.ts$|\.thread\.ts$/.test(name))
  .map((name) => `src/cli/${name}`);

const withoutLicenceComments = { comments: { legal: false } };

/** `vite build` writes the site to dist/, and `vite build --ssr` the command line to build/cli/. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  logLevel: 'warn',
  server: { headers: ISOLATION_HEADERS },
  assetsInclude: ['**/*.wasm'],
  plugins: isSsrBuild ? [] : [react(), retryableImports(), precompress(), offline()],
  // An installed package has its dependencies alone, so anything else that the program uses is bundled.
  ssr: isSsrBuild ? { noExternal: true, external: Object.keys(about.dependencies) } : {},
  worker: { format: 'es', plugins: () => [retryableImports()], rolldownOptions: { output: withoutLicenceComments } },
  build: isSsrBuild
    ? {
        outDir: 'build/cli',
        copyPublicDir: false,
        target: 'node20',
        rolldownOptions: { input: PROGRAMS, output: { chunkFileNames: '[name]-[hash].js' } },
      }
    : {
        license: { fileName: 'licences.md' },
        // A preload that fails is remembered as an import is, and `retryableImports` fetches the same scripts.
        modulePreload: false,
        chunkSizeWarningLimit: 1000,
        rolldownOptions: { output: withoutLicenceComments, checks: { bundlerTimings: false } },
      },
}));
