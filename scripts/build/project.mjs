import { readFileSync } from 'node:fs';
import { importSource } from './import-source.mjs';

const { GAMES } = await importSource('games/registry.ts');
const chosen = process.env.GAMES?.split(',');

export const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

/** The registry, or the part of it that the GAMES variable names, for a quicker turn on one game. */
export const games = GAMES.filter(({ tag }) => !chosen || chosen.includes(tag));

export const onlyChosenGames = () => ({
  name: 'only-chosen-games',
  load: (id) =>
    chosen && /games[\\/]registry\.ts$/.test(id) ? `export const GAMES = ${JSON.stringify(games)};` : null,
});
