/** What the host can do to the match in play. */

/** @import {Action} from '../panels/controls.js' */
/** @import {ClientMessage, RoomView} from '../protocol.js' */
/** @import {Host} from './host.js' */
import { t } from '../lang/index.js';
import { sentences } from '../narration/narration.js';
import { playerOf } from '../room/players.js';
import { canStop, stopForToday } from './stopping.js';

/** @type {Record<'skip' | 'redeal' | 'end', (room: RoomView, params: {name: string}) => string>} */
const WARNINGS = {
  skip({ skip_lays: lays, line, boneyard }, params) {
    if (!line) return t(lays ? 'host.warn.skip_opens' : 'host.warn.skip', params);
    const outcome = t(lays ? 'host.warn.skip_lays' : 'host.warn.skip', params);
    return sentences(outcome, boneyard > 0 && t('host.warn.skip_draws'));
  },
  redeal: ({ rules, paused, queue }) =>
    sentences(
      t(queue ? 'host.warn.redeal_queue' : rules.partners ? 'host.warn.redeal_teams' : 'host.warn.redeal'),
      paused && t('host.warn.resumes'),
    ),
  end: () => t('host.warn.end'),
};

/**
 * @param {RoomView} room
 * @param {Host} host
 * @returns {(Action | false)[]}
 */
export function matchActions(room, host) {
  if (room.phase === 'lobby') return [];
  const playing = room.phase === 'playing';
  const isOver = room.phase === 'match_over';
  const onTurn = playerOf(room, room.turn);
  const person = onTurn && !onTurn.computer && !room.paused ? onTurn : null;

  /** @param {ClientMessage} message */
  function sendAndClose(message) {
    host.send(message);
    host.close();
  }

  /**
   * @param {'skip' | 'redeal' | 'end'} what
   * @param {ClientMessage} message
   * @param {(latest: RoomView) => boolean} stillApplies
   */
  const askFirst = (what, message, stillApplies) => async () => {
    const params = { name: person ? person.name : '' };
    const question = {
      title: t(`host.ask.${what}`, params),
      text: WARNINGS[what](room, params),
      action: t(`host.do.${what}`),
    };
    if (await host.ask(question, stillApplies)) sendAndClose(message);
  };

  return [
    {
      key: 'pause',
      text: t(room.paused ? 'host.do.resume' : 'host.do.pause'),
      look: room.paused ? 'primary' : '',
      run: () => host.send({ type: 'pause', paused: !room.paused }),
    },
    // Idle and not absent on a computer's turn, or the others would shift under a finger.
    playing && {
      key: 'skip',
      text: person ? t('host.do.skip_named', { name: person.name }) : t('host.do.skip'),
      idle: !person,
      run: askFirst('skip', { type: 'skip', step: room.step }, ({ step }) => step === room.step),
    },
    !playing && {
      key: 'deal',
      text: t(room.paused ? 'host.do.resume_and_deal' : 'host.do.deal'),
      idle: !room.can_deal,
      run: () => sendAndClose({ type: 'deal_now', step: room.step }),
    },
    canStop(room) && {
      key: 'stop',
      text: t('stopping.do'),
      run() {
        host.close();
        stopForToday(room, host.send);
      },
    },
    playing && {
      key: 'redeal',
      text: t('host.do.redeal'),
      run: askFirst('redeal', { type: 'redeal' }, ({ phase }) => phase === 'playing'),
    },
    isOver && { key: 'lobby', text: t('host.do.lobby'), run: () => sendAndClose({ type: 'end_match' }) },
    !isOver && {
      key: 'end',
      text: t('host.do.end'),
      look: 'risky',
      run: askFirst('end', { type: 'end_match' }, ({ phase }) => phase !== 'lobby'),
    },
  ];
}
