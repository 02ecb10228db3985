/** Joining a party by its typed code. */

/** @import {ServerError} from '../../shared/protocol.js' */
import { el, setText } from '../../shared/dom.js';
import { errorText, t } from '../../shared/lang/index.js';
import { appUrl, cleanCode, roomInfo } from '../../shared/net/routes.js';
import { form, nameBox } from '../widgets.js';

/** The form is drawn again in a new language, but this keeps what was typed. */
const box = Object.assign(nameBox(''), { id: 'code', placeholder: 'ABCD' });
box.setAttribute('autocapitalize', 'characters');

export function joinByCode() {
  const problem = el('p', { class: 'problem', role: 'alert' });

  async function join() {
    const code = cleanCode(box.value);
    setText(problem, '');
    try {
      if (code && (await roomInfo(code))) return location.assign(appUrl(`r/${code}`));
      setText(problem, code ? t('home.no_room', { code }) : t('home.no_code'));
    } catch (error) {
      setText(problem, errorText(/** @type {ServerError} */ (error)));
    }
    box.focus();
  }

  const row = el(
    'div',
    { class: 'code-row' },
    box,
    el('button', { class: 'button primary' }, t('controller.join')),
  );
  return form(join, el('label', { for: 'code' }, t('home.code')), row, problem);
}
