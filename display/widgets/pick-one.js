import { el } from '../../shared/dom/dom.js';
import { openDialog } from '../../shared/panels/dialog.js';

/**
 * A dialog with a button for each option.
 * @param {{title: string, text: string, options: string[], onPick: (index: number) => void}} choice
 */
export function pickOne({ title, text, options, onPick }) {
  const buttons = options.map((option, index) => {
    const onclick = () => {
      dialog.close();
      onPick(index);
    };
    return el('button', { class: 'button', onclick }, option);
  });
  const dialog = openDialog({ title, body: el('div', { class: 'pick-one' }, el('p', {}, text), ...buttons) });
}
