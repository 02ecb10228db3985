/** @import {RoomView} from '../protocol.js' */
import { teamMark } from '../art/badges.js';
import { el, redraw } from '../dom/dom.js';
import { nameOfTeam } from '../room/words.js';

/** Says whose each team's mark is. */
export function createTeamList() {
  const element = el('ul', { class: 'team-list' });

  /** @param {RoomView['players']} players */
  function show(players) {
    const teams = [0, 1].filter((team) => players.some((player) => player.team === team));
    element.hidden = teams.length === 0;
    redraw(element, teams.map((team) => el('li', {}, teamMark(team), nameOfTeam({ players }, team))));
  }

  return { element, show };
}
