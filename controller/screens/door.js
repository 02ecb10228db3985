/** The way in: a name, a character or a regular's tap, a place asked back, or just watching. */

/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
/** @import {createRegulars} from '../widgets/regulars.js' */
import { character } from '../../shared/art/characters.js';
import { recall } from '../../shared/browser/storage.js';
import { el, setText, verbatim } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { appUrl, roomCode } from '../../shared/net/routes.js';
import { playerOf } from '../../shared/room/players.js';
import { isBigScreen } from '../home/big-screen.js';
import { noticeText } from '../state/reasons.js';
import { isGoodNews } from '../state/session.js';
import { admissionOf, isBarred, mayEnter } from '../state/situation.js';
import { createClaiming, othersOf, questionOf } from '../widgets/claiming.js';
import { createEntry } from '../widgets/entry.js';
import { button, drawFrom, emblem, say } from '../widgets/widgets.js';
import { withRegulars } from '../widgets/with-regulars.js';

/** @param {Actions} actions */
export function createDoor(actions) {
  let listsEveryone = false;
  /** @type {ReturnType<typeof createRegulars> | null | undefined} Null while it is on its way. */
  let regulars;
  // The page comes with the title and the form, where someone may be typing already.
  const element = /** @type {HTMLElement} */ (document.querySelector('.door'));
  const title = /** @type {HTMLElement} */ (element.querySelector('h1'));
  const roomName = el('p', { class: 'room-name' });
  const advice = el('p', { class: 'soft' });
  const problem = el('p', { class: 'problem', role: 'alert' });
  const bringBack = button('primary', actions.bringBack);
  const entry = createEntry(actions, (name) => regulars && regulars.named(name));
  const { box, join } = entry;
  const claiming = createClaiming(actions, (name) => entry.enter(name, false));
  const invitation = el('h2');
  const crowd = el('div', { class: 'door-crowd' });
  const watch = button('', () => actions.change({ watching: true, notice: null }));
  const table = el('a', { class: 'button quiet', href: appUrl(`r/${roomCode()}/table`) });
  // With no name box, nothing else leads to a place whose old phone is still connected.
  const elsewhere = button('quiet', () => {
    listsEveryone = true;
    actions.change({});
  });
  /** @type {Element} */ (element.querySelector('.emblem')).replaceWith(emblem());
  title.after(advice, problem, bringBack);
  entry.form.after(claiming.element);
  element.append(
    el('div', { class: 'door-table felt' }, roomName, invitation, entry.characters, crowd),
    el('div', { class: 'door-other stack' }, watch, elsewhere, table),
  );

  function fetchRegulars() {
    regulars = null;
    withRegulars(({ createRegulars }) => {
      regulars = createRegulars(actions, actions.join);
      invitation.before(regulars.element);
      actions.change({});
    });
  }

  /** @param {InRoom} session */
  function askOrGreet({ returning }) {
    const name = recall('name', '');
    const isKnown = name && (returning || (regulars && regulars.named(name)));
    return isKnown ? t('controller.welcome_back', { name }) : t('controller.ask_name');
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room, notice, former, namesake } = session;
    const question = questionOf(session);
    const moved = !question && former && playerOf(room, former.player);
    const shut = !question && !mayEnter(session) && admissionOf(session);
    const usual = shut ? t(`controller.door_title.${shut}`) : askOrGreet(session);
    roomName.hidden = !room.name;
    drawFrom(roomName, room.name, () => [room.name && verbatim(room.name)]);
    setText(title, question || (moved ? t('controller.moved.title', moved) : usual));
    if (moved) say(advice, t(shut ? 'controller.moved.only_back' : 'controller.moved.advice'));
    else say(advice, shut && t(`controller.door.${shut}`));
    setText(problem, notice ? noticeText(notice) : '');
    problem.classList.toggle('problem', !isGoodNews(notice));
    say(bringBack, moved && t('controller.take_over'));

    entry.form.hidden = entry.characters.hidden = Boolean(question || shut);
    crowd.hidden = !entry.form.hidden;
    say(invitation, crowd.hidden && t('controller.or_character'));
    const asked = question && playerOf(room, namesake ? namesake.player : session.claiming);
    const badges = (asked ? [asked] : room.players).map(({ badge }) => badge);
    drawFrom(crowd, badges, () => badges.map((badge) => character(badge)));
    if (moved && box.value === moved.name && box !== document.activeElement) box.value = '';
    element.classList.toggle('asks-name', !entry.form.hidden && !moved);
    entry.show(session, !room.name || Boolean(regulars && regulars.areKnown()));
    if (room.name && regulars === undefined) fetchRegulars();
    if (regulars) regulars.show(session, !entry.form.hidden);
    join.classList.toggle('primary', !moved);
    say(watch, !question && t('controller.just_watch'));
    watch.classList.toggle('primary', Boolean(shut && !moved));
    watch.classList.toggle('quiet', !shut || Boolean(moved));
    say(table, !question && isBigScreen() && t('controller.be_table'));

    const others = isBarred(session) ? [] : othersOf(session).filter((player) => player !== moved);
    const offered = others.filter(({ connected }) => !connected || (shut && listsEveryone));
    const isOwn = (/** @type {{name: string}} */ { name }) => name === recall('name', '');
    claiming.show(session, [...offered.filter(isOwn), ...offered.filter((player) => !isOwn(player))]);
    say(elsewhere, shut && offered.length < others.length && t('controller.playing_elsewhere'));
  }

  // Never the button that takes a place back, which must not be pressed in passing.
  const focusTarget = () => (entry.form.hidden || !bringBack.hidden ? title : box);
  return { element, show, focusTarget };
}
