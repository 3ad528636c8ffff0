/** Bundles the library's type declarations into one file, which refers to no package but zod. */
import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

export default defineConfig({
  input: './src-main/shells/library/index.ts',
  external: [/^[^./]/],
  plugins: [dts({ dtsOnly: true, compilerOptions: { lib: ['esnext'], types: ['node'], noCheck: true } })],
  checks: { bundlerTimings: false },
  output: { dir: 'dist/types' },
});
