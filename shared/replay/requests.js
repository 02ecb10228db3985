/** The routes of a finished round. */

/** @import {Judgement, Replay} from '../protocol.js' */
import { request } from '../net/routes.js';

/** @type {(code: string, record: number) => Promise<Replay>} */
export const fetchReplay = (code, record) => request(`r/${code}/records/${record}/frames`);

/**
 * Null while it is being worked out. The server holds the request for a moment, so ask again at once.
 * @type {(code: string, record: number, frame: number) => Promise<Judgement | null>}
 */
export const fetchVerdict = (code, record, frame) => request(`r/${code}/records/${record}/verdicts/${frame}`);
