/** Coming in as someone new: by a name, by a character, or by both. */

/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { CHARACTER_COUNT, character, characterName } from '../../shared/art/characters.js';
import { icon } from '../../shared/art/icons.js';
import { recall } from '../../shared/browser/storage.js';
import { el } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { sameName } from '../../shared/room/players.js';
import { createCharacterPicker, isWorn } from './character-picker.js';
import { drawFrom } from './widgets.js';

const form = /** @type {HTMLFormElement} */ (document.querySelector('.door form'));
const [box, join] = /** @type {[HTMLInputElement, HTMLButtonElement]} */ (Array.from(form.elements));

/** What has been done with the form, for as long as doorstep.js is in charge of it. */
export const earlyUse = () => /** @type {'shown' | 'typed' | 'pressed' | undefined} */ (form.dataset.early);

/** @param {string} name */
const isCharactersName = (name) =>
  Array.from({ length: CHARACTER_COUNT }, (_, badge) => characterName(badge)).includes(name);

/**
 * @param {Actions} actions
 * @param {(name: string) => {badge: number} | null | undefined} regularNamed
 */
export function createEntry(actions, regularNamed) {
  /** @type {number | null} */
  let picked = null;
  /** Join was pressed before the room had come. */
  let isDue = false;
  const picker = createCharacterPicker(pick);
  const goesByCharacter = () => picked !== null && box.value.trim() === characterName(picked);

  /** @type {(name: string, unique: boolean) => void} */
  function enter(name, unique) {
    const regular = unique && regularNamed(name);
    const usual = regular ? regular.badge : undefined;
    actions.join({ name, unique, badge: picked === null ? usual : picked });
  }

  /** A child can't be asked whether a namesake is them, so they get a number after their name. */
  function submit() {
    if (picked !== null && !box.value.trim()) box.value = characterName(picked);
    const name = box.value.trim();
    const isTaken = actions.current().room.players.some((each) => sameName(each.name, name));
    enter(name, !(goesByCharacter() && isTaken));
  }

  /** @param {number} badge */
  function pick(badge) {
    if (badge === picked) return submit();
    const name = box.value.trim();
    if (!name || isCharactersName(name)) box.value = characterName(badge);
    picked = badge;
    actions.change({ notice: null });
  }

  /**
   * Someone else was quicker, and may have the character's name as well.
   * @param {InRoom} session
   */
  function giveUpPick({ namesake }) {
    const question = goesByCharacter() ? null : namesake;
    if (goesByCharacter()) box.value = '';
    picked = null;
    Promise.resolve().then(() => actions.change({ namesake: question, notice: { key: 'error.badge_taken' } }));
  }

  function takeOverForm() {
    isDue = earlyUse() === 'pressed';
    delete form.dataset.early;
  }

  /**
   * @param {InRoom} session
   * @param {boolean} knowsRegulars A regular comes in as their usual character.
   */
  function show(session, knowsRegulars) {
    const { room, joining } = session;
    if (earlyUse()) takeOverForm();
    if (form.hidden || joining) isDue = false;
    const isJoining = isDue || Boolean(joining);
    if (isDue && knowsRegulars) {
      isDue = false;
      Promise.resolve().then(submit);
    }
    if (picked !== null && !joining && isWorn(room, picked)) giveUpPick(session);
    box.setAttribute('aria-label', t('controller.your_name'));
    box.placeholder = t('controller.your_name');
    drawFrom(join, [picked, isJoining], () => [
      picked !== null && character(picked),
      el('span', {}, t(isJoining ? 'controller.joining' : 'controller.join')),
      picked !== null && icon('play'),
    ]);
    picker.show(room, picked);
  }

  if (!earlyUse()) box.value = recall('name', '');
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!earlyUse()) submit();
  });
  box.addEventListener('input', () => {
    if (!isDue) return;
    isDue = false;
    actions.change({});
  });

  return { form, characters: picker.element, box, join, enter, show };
}
