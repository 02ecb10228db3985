/** The shared picture of a round's result, counted up once and then left alone. */

/** @import {RoomView} from '../../shared/protocol.js' */
import { createResult } from '../../shared/board/result.js';
import { currentLanguage } from '../../shared/lang/index.js';

/** @type {ReturnType<typeof createResult> | undefined} */
let result;
let shown = { step: -1, language: '' };

/**
 * @param {HTMLElement} element
 * @param {RoomView} room
 */
export function showOutcome(element, room) {
  const language = currentLanguage();
  if (shown.step === room.step && shown.language === language) return;
  result = result || createResult(element);
  result.show(room, { animate: shown.step !== room.step });
  shown = { step: room.step, language };
}
