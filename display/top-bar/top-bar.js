/** The bar across the top: what is going on, and the tools. A tap on it toggles fullscreen. */

/** @import {RoomView} from '../../shared/protocol.js' */
import { el, redraw } from '../../shared/dom/dom.js';
import { keepFitted } from '../../shared/dom/fit-text.js';
import { t } from '../../shared/lang/index.js';
import { showNumerals, showsNumerals } from '../../shared/numerals.js';
import { openDialog } from '../../shared/panels/dialog.js';
import { languagePicker } from '../../shared/panels/language.js';
import { hasScores } from '../../shared/room/players.js';
import { tool } from '../widgets/controls.js';
import { logo } from '../widgets/logo.js';
import { createClock } from './clock.js';
import { canGoFullscreen, toggleFullscreen } from './fullscreen.js';
import { aside, headline } from './headline.js';

/**
 * @param {HTMLElement} soundButton
 * @param {Record<'host' | 'help' | 'sheet' | 'standings', () => void>} open
 * @param {Record<'first' | 'last', HTMLElement[]>} hostingTools
 */
export function createTopBar(soundButton, open, { first, last }) {
  const title = el('h1', { class: 'headline', tabindex: -1 });
  const detail = el('p', { class: 'aside' });
  const clock = createClock();
  const host = tool('settings', 'host.title', open.host);
  const sheet = tool('list', 'panels.sheet.title', open.sheet);
  const standings = tool('trophy', 'board.standings', open.standings);
  const tools = el(
    'div',
    { class: 'tools' },
    first,
    soundButton,
    sheet,
    standings,
    tool('help', 'help.title', open.help),
    numeralsTool(),
    tool('globe', 'panels.language', pickLanguage),
    canGoFullscreen() && tool('fullscreen', 'display.tool.fullscreen', toggleFullscreen),
    host,
    last,
  );
  const news = el('div', { class: 'top-news' }, title, clock.element, detail);
  const element = el('header', { class: 'top-bar' }, news, tools);
  keepFitted(news);
  element.addEventListener('click', (event) => {
    if (!event.composedPath().includes(tools)) toggleFullscreen();
  });

  /**
   * @param {RoomView} room
   * @param {boolean} hosting
   * @param {string} order
   */
  function show(room, hosting, order) {
    const inLobby = room.phase === 'lobby';
    element.classList.toggle('in-lobby', inLobby);
    host.hidden = !hosting;
    sheet.hidden = !hasScores(room);
    standings.hidden = !room.matches;
    element.classList.toggle('has-history', !standings.hidden);
    redraw(title, ...(inLobby ? [logo(room.name)] : headline(room, order)));
    redraw(detail, ...(inLobby ? [] : aside(room)));
    const isHeldUp = room.paused || (room.result && !room.can_deal);
    clock.follow(isHeldUp ? null : room.countdown, room.phase === 'match_over');
  }

  return { element, news, show, focus: () => title.focus() };
}

function numeralsTool() {
  const button = tool('numerals', 'numerals.name', () => {
    showNumerals(!showsNumerals());
    mark();
  });
  const mark = () => button.setAttribute('aria-pressed', String(showsNumerals()));
  mark();
  return button;
}

function pickLanguage() {
  openDialog({ title: () => t('panels.language'), body: languagePicker() });
}
