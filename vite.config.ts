import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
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

/** For Node and for other people's bundlers alike, so every binary is inlined. */
const LIBRARY: UserConfig = {
  logLevel: 'warn',
  assetsInclude: ['**/*.wasm'],
  build: {
    outDir: 'build/library',
    copyPublicDir: false,
    minify: false,
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: {
      external: [...Object.keys(about.dependencies), 'read-excel-file/universal'],
      // A chunk that imports from a user's entry would wait for ever on its top-level await.
      output: { codeSplitting: false },
    },
  },
};

const app = (isSsrBuild?: boolean): UserConfig => ({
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
});

/** `vite build` writes the site to dist/, `--ssr` the command line to build/cli/, and `--mode library` build/library/. */
export default defineConfig(({ mode, isSsrBuild }) => (mode === 'library' ? LIBRARY : app(isSsrBuild)));
