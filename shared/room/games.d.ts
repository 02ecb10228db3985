import { GameFacts } from '../protocol.js';

/**
 * The server writes games.js from its table of games. Ask game.js instead, except in the door's
 * scripts, which come without the texts that it names.
 */
declare const games: Record<string, GameFacts>;
export default games;
