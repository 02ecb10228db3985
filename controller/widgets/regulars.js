/** A kept room's regulars, who tap their name to come in. */

/** @import {Regular, RoomView} from '../../shared/protocol.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {Joining} from '../state/session.js' */
/** @import {InRoom} from '../state/situation.js' */
import { character } from '../../shared/art/characters.js';
import { recall } from '../../shared/browser/storage.js';
import { el, loadStyles, setText, syncKeyed, verbatim } from '../../shared/dom/dom.js';
import { followStandings } from '../../shared/history/follow.js';
import { currentLanguage, t } from '../../shared/lang/index.js';
import { sameName } from '../../shared/room/players.js';
import { knownNames } from '../state/known-names.js';
import { placesOf } from '../state/situation.js';
import { button, drawFrom, say } from './widgets.js';

/** As many as can have played last time. */
const AT_FIRST = 12;

const styles = loadStyles(new URL('../styles/regulars.css', import.meta.url));

/** @type {(room: RoomView, name: string) => RoomView['players'][0] | undefined} */
const placeNamed = ({ players }, name) =>
  players.find((player) => !player.computer && !player.left && sameName(player.name, name));

/**
 * @param {Actions} actions
 * @param {(joining: Joining) => unknown} enter
 */
export function createRegulars(actions, enter) {
  /** @type {Regular[]} */
  let regulars = [];
  let answered = false;
  let listsAll = false;
  const title = el('h2');
  const list = el('div', { class: 'regulars-list' });
  const more = button('quiet', () => {
    listsAll = true;
    actions.change({});
    /** @type {HTMLElement} */ (list.firstChild).focus();
  });
  const element = el('div', { class: 'regulars', hidden: true }, title, list, more);
  const standings = followStandings(async (answer) => {
    await styles;
    regulars = answer || regulars;
    answered = true;
    actions.change({});
  });

  /** @param {string} name */
  const named = (name) => regulars.find((regular) => sameName(regular.name, name));
  const own = () => named(recall('name', ''));

  /** @param {Regular} regular */
  function pick({ name, badge }) {
    const place = placeNamed(actions.current().room, name);
    if (place) actions.change({ namesake: { player: place.id, typed: name } });
    else enter({ name, unique: true, badge });
  }

  /**
   * Those who have used this device, and then the latest to play. Whoever is here already comes last.
   * @param {RoomView} room
   * @returns {(a: Regular, b: Regular) => number}
   */
  function likeliestFirst(room) {
    const usual = [recall('name', ''), ...knownNames()];
    /** @param {Regular} regular */
    function tier({ name }) {
      const at = usual.findIndex((known) => sameName(known, name));
      return at === 0 ? 0 : placeNamed(room, name) ? usual.length + 1 : at < 0 ? usual.length : at;
    }
    return (a, b) => tier(a) - tier(b) || b.last_played - a.last_played || a.id - b.id;
  }

  /**
   * @param {InRoom} session
   * @param {boolean} wanted
   */
  function show(session, wanted) {
    const { room, you } = session;
    standings.follow(room);
    // A place that is away is offered as a place, by claiming.js.
    const offered = regulars.filter(({ name }) => {
      const place = placeNamed(room, name);
      return !place || (place.connected && !placesOf(session).includes(place.id));
    });
    const likeliest = listsAll ? [own()] : offered.sort(likeliestFirst(room)).slice(0, AT_FIRST);
    const first = offered.filter((regular) => regular === own());
    const others = offered.filter((regular) => regular !== own() && (listsAll || likeliest.includes(regular)));
    others.sort((a, b) => a.name.localeCompare(b.name, currentLanguage()));

    element.hidden = !wanted || !offered.length;
    setText(title, t(you ? 'history.regulars.add' : 'history.regulars.title'));
    syncKeyed(
      list,
      [...first, ...others],
      ({ id, name, badge }) => `${id} ${name} ${badge}`,
      (regular) => button('regular', () => pick(regular)),
      (node, regular) => {
        const isHere = Boolean(placeNamed(room, regular.name));
        node.classList.toggle('own', regular === own() && !you);
        drawFrom(node, isHere, () => [
          character(regular.badge),
          el('span', {}, verbatim(regular.name), ' ', isHere && el('small', {}, t('history.regulars.here'))),
        ]);
      },
    );
    say(more, !listsAll && offered.length > AT_FIRST && t('history.everyone', { total: offered.length }));
  }

  return { element, show, named, areKnown: () => answered, stop: standings.stop };
}
