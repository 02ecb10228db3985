/** @import {ServerError} from '../protocol.js' */
import { recall, remember } from '../browser/storage.js';
import { mark } from '../dom/verbatim.js';
import available from './available.js';

/** @typedef {Record<string, string | Record<string, string>>} Strings */

/** The placeholders whose values are never to be translated. */
const VERBATIM = ['name', 'names', 'code'];

export const LANGUAGES = available;

/** @type {(() => void)[]} */
const listeners = [];
/** @type {Strings} */
let strings = {};
let language = '';
let wanted = language;
/** @type {'' | '.door'} */
let part = '';
/** @type {Set<string>} */
const lateParts = new Set();

/**
 * @param {string} code
 * @returns {Promise<Strings | null>} Null with no signal.
 */
async function stringsOf(code) {
  const parts = [part, ...lateParts];
  const files = await Promise.all(parts.map((each) => import(`./${code}${each}.js`))).catch(() => null);
  // More may have been asked for meanwhile.
  if (String(parts) !== String([part, ...lateParts])) return stringsOf(code);
  return files && Object.assign({}, ...files.map((file) => file.default));
}

/** @param {string} suffix */
async function addTexts(suffix) {
  const code = language;
  const file = await import(`./${code}${suffix}.js`);
  // A language that has taken over meanwhile came with its own.
  if (code === language) Object.assign(strings, file.default);
}

/**
 * A language's name for itself. Only a browser that doesn't know it has to fetch the language.
 * @param {string} code
 */
export async function ownName(code) {
  const { DisplayNames } = /** @type {any} */ (Intl);
  if (DisplayNames) {
    const name = new DisplayNames([code], { type: 'language' }).of(code);
    return name[0].toUpperCase() + name.slice(1);
  }
  const own = await stringsOf(code);
  return own ? String(own['language.name']) : code.toUpperCase();
}

/**
 * Takes the language chosen before, or else the first of the browser's that we have. There are no
 * texts until it has. Every language is complete, so English is fetched only if it is needed.
 * @param {'' | '.door'} [first] Just the texts of the way in, until `loadAllTexts`.
 */
export async function loadLanguage(first = '') {
  part = first;
  const tags = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  await use([recall('language'), ...tags].find((code) => available.includes(code)) || 'en');
  if (!language) await use('en');
  if (!language) throw new Error('No language could be fetched');
}

/** @type {Promise<void> | undefined} */
let allTexts;

/** It fails as an import would. */
export function loadAllTexts() {
  if (part) {
    part = '';
    allTexts = addTexts('');
  }
  return allTexts;
}

/**
 * Adds the texts that only one part needs, in any later language too. It fails as an import would.
 * @param {'trains' | 'replay' | 'tracker'} name
 */
export function loadTexts(name) {
  lateParts.add(`.${name}`);
  return addTexts(`.${name}`);
}

/** @param {string} code */
export function setLanguage(code) {
  remember('language', code);
  return use(code);
}

/** @param {string} code */
async function use(code) {
  wanted = code;
  const own = await stringsOf(code);
  if (!own || wanted !== code || language === code) return;
  strings = own;
  language = document.documentElement.lang = code;
  for (const listener of listeners) listener();
}

export function currentLanguage() {
  return language;
}

/** @param {() => void} listener */
export function onLanguageChange(listener) {
  listeners.push(listener);
}

/**
 * Show the text through dom.js, which acts on the marks round its names: see verbatim.js.
 * @param {string} key
 * @param {Record<string, unknown>} [params] `count` also picks the plural form.
 */
export function t(key, params = {}) {
  let text = strings[key];
  if (text === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  if (typeof text !== 'string') {
    text = text[new Intl.PluralRules(language).select(Number(params.count))] || text.other;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = String(params[name]);
    return VERBATIM.includes(name) ? mark(value) : value;
  });
}

/** @param {readonly string[]} names */
export const listOf = (names) => inWords(names.map(mark), 'and');

/** @param {readonly string[]} choices Any names among them are marked already. */
export const eitherOf = (choices) => inWords(choices, 'or');

/** @type {(items: readonly string[], word: 'and' | 'or') => string} */
function inWords(items, word) {
  if (items.length < 2) return items.join('');
  const first = items.slice(0, -1).join(t('list.separator'));
  return t(`list.${word}`, { first, last: items[items.length - 1] });
}

/** @param {Pick<ServerError, 'reason'> & Partial<ServerError>} error */
export function errorText({ reason, code, params = {} }) {
  const key = [`error.${reason}`, `error.${code}`].find((known) => known in strings);
  const tile = Array.isArray(params.tile) ? params.tile.join('-') : '';
  return t(key || 'error.unknown', { ...params, tile });
}
