// The language in use: downloading it, changing it, and what src/i18n/browser.rs asks of it.

import { Formatter } from "./formatter.js";
import { chooseLanguage } from "./locale.js";

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Formatter} formatter
 * @property {Record<string, Promise<void>>} parts Those that are loaded or on their way.
 */

/** @type {typeof BUILD.languages} */
let shipped;
/** @type {Record<string, Language>} */
const opened = {};
/** @type {Language} */
let current;

/**
 * @param {unknown} chosen A code, or anything else for the browser's language.
 * @returns {Language}
 */
function languageFor(chosen) {
  const { code, locale } = chooseLanguage(languageCodes(), navigator.languages, chosen);
  return (opened[code] ??= { code, formatter: new Formatter(locale), parts: {} });
}

/**
 * @param {Language} language
 * @param {string} part Its messages include those of the shell.
 */
function load({ code, formatter, parts }, part) {
  const download = async () => {
    const file = shipped[code].files[part];
    const text = await (await fetch(file)).text();
    // Some hosts answer for a missing file with a page, and say that all is well.
    if (!text.startsWith(`### ${code}\n`)) throw new Error(`the server has no ${file}`);
    formatter.add(text);
  };
  return (parts[part] ??= download().catch((failure) => {
    // Forgetting a failure lets the player try again.
    delete parts[part];
    throw failure;
  }));
}

/** @param {string} part */
export const loadWords = (part) => load(current, part);

/**
 * Where the language cannot be downloaded, one that is on the device is better than none.
 * @param {typeof BUILD.languages} languages
 * @param {string} code
 * @param {string} part What the first screen will need.
 */
export async function startLanguage(languages, code, part) {
  shipped = languages;
  current = languageFor(code);
  try {
    await loadWords(part);
  } catch (failure) {
    for (const [other, { files }] of Object.entries(shipped)) {
      if (await caches.match(files[part])) {
        useLanguage(other);
        return loadWords(part);
      }
    }
    throw failure;
  }
}

/**
 * Fetches all of a language, so that no screen can lack its words once it is in use.
 * @param {string | undefined} chosen
 */
export async function downloadLanguage(chosen) {
  const language = languageFor(chosen);
  if (language === current) return;
  await Promise.all(Object.keys(shipped[language.code].files).map((part) => load(language, part)));
}

/**
 * @param {string | undefined} chosen
 * @returns {boolean} Whether that is a change.
 */
export function useLanguage(chosen) {
  const before = current;
  current = languageFor(chosen);
  if (current === before) return false;
  document.documentElement.lang = current.code;
  dispatchEvent(new Event("triptych:language"));
  return true;
}

export const languageCodes = () => Object.keys(shipped);

/** @param {string | undefined} chosen */
export const languageName = (chosen) => shipped[languageFor(chosen).code].boot.language_name;

/** @type {Formatter["message"]} */
export const formatMessage = (id, args) => current.formatter.message(id, args);

/** @type {Formatter["date"]} */
export const formatDate = (millis, style) => current.formatter.date(millis, style);

/** @type {Formatter["number"]} */
export const formatNumber = (value) => current.formatter.number(value);

/** @param {string[]} items */
export const formatList = (items) => current.formatter.list(items, "conjunction");

/** @param {string[]} items */
export const formatAlternatives = (items) => current.formatter.list(items, "disjunction");
