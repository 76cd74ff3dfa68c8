// Puts the value of src/api/reflected.ts in its place, which keeps the attributes' prose out of what pages load.
import { importSource } from './import-source.mjs';

const FILE = /[\\/]api[\\/]reflected\.ts$/;
const { REFLECTED } = await importSource('api/reflected.ts');
const contents = `export const REFLECTED = ${JSON.stringify(REFLECTED)};`;

/** @type {import('rollup').Plugin} */
export const reflectedForRollup = { name: 'reflected', load: (id) => (FILE.test(id) ? contents : null) };

/** @type {import('esbuild').Plugin} */
export const reflectedForEsbuild = {
  name: 'reflected',
  setup: (build) => build.onLoad({ filter: FILE }, () => ({ contents })),
};
