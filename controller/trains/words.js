/** What the game screen says to do about trains. */

/** @import {YouView} from '../../shared/protocol.js' */
/** @import {Words} from '../screens/game.js' */
/** @import {InRoom} from '../state/situation.js' */
/** @import {Run} from './run.js' */
/** @import {Taps} from './taps.js' */
import { tileName } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { describeLast } from '../../shared/narration/narration.js';
import { trainAt } from '../../shared/trains/access.js';
import { TRAINS } from '../../shared/trains/telling.js';
import { noticeText } from '../state/reasons.js';
import { chosenPlays } from '../state/situation.js';
import { joins } from './plan.js';
import { isOnRun, nextOfRun, ownTrain, planOf, sparesOf } from './position.js';
import { coverFirst, whereAt } from './reasons.js';

/** @type {(session: InRoom, you: YouView) => string} */
function whenStuck(session, you) {
  const { room } = session;
  const [double, own] = [trainAt(room, room.must_cover), ownTrain(session)];
  if (room.settings.forced_moves) return t(you.can_draw ? 'controller.forced.draw' : 'controller.forced.pass');
  if (you.can_draw) return double ? t('controller.train.do.draw_to_cover', double) : t('controller.train.do.draw');
  return t(own && own.marked ? 'controller.train.do.pass_again' : 'controller.train.do.pass');
}

/** @param {InRoom} session */
function whilePlanning(session) {
  if (!isOnRun(session)) return t('controller.train.do.planning');
  const plan = planOf(session);
  if (!nextOfRun(session)) return t('controller.train.do.plan_run', { number: plan.start });
  const canGrow = sparesOf(session).some(({ tile }) => joins(plan, tile));
  return t(canGrow ? 'controller.train.do.lay_run' : 'controller.train.do.only_lay');
}

/** @type {(taps: Taps, run: Run) => Words} */
export const createWords = (taps, run) => ({
  hint: (session, { tile, end }) => t('controller.train.hint', { tile: tileName(tile), where: whereAt(session, end) }),
  offTurn: (session) => describeLast(session, TRAINS),
  aside: () => '',

  onTurn(session, you) {
    const { room, hint } = session;
    const choices = chosenPlays(session);
    if (run.isGoing()) return t('controller.train.do.laying');
    if (choices.length > 1) return t('controller.train.do.which');
    if (choices.length) return t('controller.train.do.confirm', { tile: tileName(choices[0].tile) });
    if (hint) return t(`controller.hint_reason.${hint.reason}`, hint.params);
    if (session.status !== 'open') return t('controller.move_can_wait');
    if (!you.plays.length) return whenStuck(session, you);
    if (you.can_pass) return t('controller.train.do.may_stop');
    if (taps.isPlanning(session)) return whilePlanning(session);
    const double = trainAt(room, room.must_cover);
    return double ? noticeText(coverFirst(session, double)) : t('controller.train.do.pick');
  },
});
