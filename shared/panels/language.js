import { el } from '../dom.js';
import { currentLanguage, LANGUAGES, onLanguageChange, setLanguage, t } from '../lang/index.js';
import './dialog.js';

/** Each language under its own name, so that anyone can find theirs. */
export function languagePicker() {
  const options = Object.entries(LANGUAGES).map(([lang, name]) =>
    el('button', { type: 'button', role: 'radio', lang, onclick: () => setLanguage(lang) }, name),
  );
  const picker = el('div', { class: 'choice language-picker', role: 'radiogroup' }, ...options);
  mark(picker);
  return picker;
}

/** @param {Element} picker */
function mark(picker) {
  picker.setAttribute('aria-label', t('panels.language'));
  for (const option of picker.querySelectorAll('button')) {
    option.setAttribute('aria-checked', String(option.lang === currentLanguage()));
  }
}

onLanguageChange(() => document.querySelectorAll('.language-picker').forEach(mark));
