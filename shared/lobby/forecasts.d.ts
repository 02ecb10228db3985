type Length = [rounds: number, tiles: number, drawsAndPasses: number];

/** The server writes forecasts.js from its measured matches: see match_length.py. */
declare const forecasts: Record<string, { seats: number; lengths: Record<string, Length> } | undefined>;
export default forecasts;
