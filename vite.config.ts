import { svelte } from '@sveltejs/vite-plugin-svelte';
import { join } from 'node:path';
import { defineConfig, type EnvironmentOptions } from 'vite';

const inProject = (path: string): string => join(import.meta.dirname, path);

/** Each file costs Node about a millisecond to load and Electron's window several, so what an entry always needs is one. */
const INITIAL_CHUNK = { name: 'initial', tags: ['$initial' as const], priority: 1 };

/** The worker imports this dynamically, after it has enabled the compile cache. */
const LEARNING_CHUNK = { name: 'learning', test: /execution[\\/]jobs[\\/]learning\.ts$/ };

/** Bundles one entry by itself, since chunks that entries share would be many and small. */
const defineNodeEntry = (name: string, path: string, emptyOutDir = false): EnvironmentOptions => ({
  consumer: 'server',
  resolve: { noExternal: true, external: ['better-sqlite3', 'electron', 'highs', 'piscina'] },
  build: {
    outDir: inProject('dist/node'),
    emptyOutDir,
    target: 'node26',
    rolldownOptions: {
      input: { [name]: inProject(`src-main/shells/${path}`) },
      // A module that the worker imports dynamically may be a static import of another entry.
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: {
        // Chunks lie beside the entries, so that code finds the worker and the renderer from any of them.
        entryFileNames: '[name].js',
        chunkFileNames: `${name}-[name]-[hash].js`,
        codeSplitting: { groups: [INITIAL_CHUNK, LEARNING_CHUNK] },
      },
    },
  },
});

export default defineConfig({
  root: inProject('src-renderer'),
  logLevel: 'warn',
  plugins: [svelte({ configFile: false })],
  builder: {},
  environments: {
    client: {
      build: {
        outDir: inProject('dist/renderer'),
        emptyOutDir: true,
        // The page's security policy allows no data: fonts.
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 1000,
        cssCodeSplit: false,
        rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups: [INITIAL_CHUNK] } } },
      },
    },
    // Vite always builds an environment of this name.
    ssr: defineNodeEntry('worker', 'worker.ts', true),
    desktop: defineNodeEntry('desktop', 'desktop/main.ts'),
    library: defineNodeEntry('library', 'library/index.ts'),
    // bin/checkout.js takes this entry's time as that of a complete build, so it is last.
    cli: defineNodeEntry('cli', 'cli/main.ts'),
  },
});
