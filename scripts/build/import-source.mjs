import { tsImport } from 'tsx/esm/api';

/**
 * A TypeScript module of `src`, for scripts and tests that follow one of its lists.
 * @param {string} path
 */
export const importSource = (path) => tsImport(`../../src/${path}`, import.meta.url);
