// Asks a newcomer's name before any other file has come. The server writes it into the page, so it
// can import nothing. The door takes over the same form, and finds in `data-early` what was done.
(() => {
  const PREFIX = 'domino-party:';
  const DRAFT = `${PREFIX}draft`;
  const stage = /** @type {HTMLElement} */ (document.querySelector('.stage'));
  const title = /** @type {HTMLElement} */ (stage.querySelector('h1'));
  const form = /** @type {HTMLFormElement} */ (stage.querySelector('form'));
  const [box, join] = /** @type {[HTMLInputElement, HTMLButtonElement]} */ (Array.from(form.elements));

  /** Storage can be blocked or full. @param {() => any} use */
  function attempt(use) {
    try {
      return use();
    } catch (error) {
      return null;
    }
  }

  /** @param {string} key */
  const recall = (key) => attempt(() => JSON.parse(localStorage[PREFIX + key]));

  /** A ticket or a plan may lead past the door. Only storage.js can say what is among the unsaved. */
  function isNewcomer() {
    const code = location.pathname.split('/').pop();
    const hasTicket = attempt(() => Object.keys(localStorage).some((key) => key.endsWith(`:${code}`)));
    const hasUnsaved = attempt(() => sessionStorage[`${PREFIX}unsaved`]) || attempt(() => history.state.unsaved);
    return !hasTicket && !hasUnsaved && !location.hash;
  }

  /** @type {Record<string, Record<string, string>>} */
  const languages = JSON.parse(stage.dataset.texts || '');
  // As `loadLanguage` chooses.
  const tags = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  const language = [recall('language'), ...tags].find((code) => Object.keys(languages).includes(code)) || 'en';
  const t = (/** @type {string} */ key) => languages[language][key];

  function fetchModules() {
    const { root, build } = document.documentElement.dataset;
    const href = `${root}a/${build}/shared/lang/${language}.door.js`;
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById('modules'));
    document.head.append(content, Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }

  if (!isNewcomer()) return fetchModules();
  // A slow phone would attend to them all before it drew anything.
  requestAnimationFrame(() => setTimeout(fetchModules));

  /** @param {'shown' | 'typed' | 'pressed'} use */
  function note(use) {
    form.dataset.early = use;
    join.textContent = t(use === 'pressed' ? 'controller.joining' : 'controller.join');
  }

  // The watchdog reloads a page whose scripts were lost.
  const draft = performance.navigation.type === 1 && attempt(() => JSON.parse(sessionStorage[DRAFT]));
  attempt(() => sessionStorage.removeItem(DRAFT));
  addEventListener('pagehide', () => {
    const use = form.dataset.early;
    if (use) attempt(() => sessionStorage.setItem(DRAFT, JSON.stringify({ name: box.value, use })));
  });

  box.addEventListener('input', () => form.dataset.early && note('typed'));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!form.dataset.early) return;
    if (box.value.trim()) note('pressed');
    else box.focus();
  });

  document.documentElement.lang = language;
  title.textContent = t('controller.ask_name');
  box.placeholder = t('controller.your_name');
  box.setAttribute('aria-label', box.placeholder);
  box.value = draft ? draft.name : recall('name') || '';
  note(draft ? draft.use : 'shown');
  document.body.dataset.screen = 'doorstep';
  stage.hidden = false;
  box.focus();
})();
