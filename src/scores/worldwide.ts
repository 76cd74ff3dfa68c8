// All that a game with a `scores` attribute loads.
export { renderBoards } from './boards.js';
export { Scoreboard } from './scoreboard.js';
export { renderStandingWithLink } from './standing.js';
export { styles } from './styles.js';
