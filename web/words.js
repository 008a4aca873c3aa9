// The player's language: its messages through Fluent, and dates, numbers and lists through `Intl`.

import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * A day has no time zone, and arrives as its midnight in UTC.
 * @type {Record<string, Intl.DateTimeFormatOptions>}
 */
const DATE_STYLES = {
  instant: { dateStyle: "medium" },
  withWeekday: { timeZone: "UTC", weekday: "long", day: "numeric", month: "long" },
  withYear: { timeZone: "UTC", dateStyle: "long" },
  month: { timeZone: "UTC", month: "long", year: "numeric" },
  weekday: { timeZone: "UTC", weekday: "short" },
};
/** `Date` holds no more than this many milliseconds either side of 1970. */
const FURTHEST_DATE = 8.64e15;

/** @typedef {{ locale: string, files: Record<string, string> }} Language With a file for each part. */

/** @type {Language["files"]} */
let messageFiles;
/** @type {FluentBundle} */
let bundle;
/** @type {Record<string, Intl.DateTimeFormat>} */
const dateFormats = {};
/** @type {Intl.NumberFormat | undefined} */
let numberFormat;
/** @type {Intl.ListFormat | undefined} */
let listFormat;
/** @type {Intl.ListFormat | undefined} */
let alternativesFormat;

/** @param {Language} language */
export function useLanguage({ locale, files }) {
  bundle = new FluentBundle(locale, { useIsolating: false });
  messageFiles = files;
}

/** @param {string} part */
export const messageFileOf = (part) => messageFiles[part];

/** @param {string} source Fluent text. Parts share some messages. */
export function addMessages(source) {
  bundle.addResource(new FluentResource(source), { allowOverrides: true });
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [args]
 * @returns {string}
 */
export function formatMessage(id, args) {
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, args, []);
}

/**
 * @param {number} millis
 * @param {string} style
 * @returns {string}
 */
export function formatDate(millis, style) {
  dateFormats[style] ??= new Intl.DateTimeFormat(bundle.locales, DATE_STYLES[style]);
  return dateFormats[style].format(Math.max(-FURTHEST_DATE, Math.min(millis, FURTHEST_DATE)));
}

/**
 * @param {number} value
 * @returns {string}
 */
export function formatNumber(value) {
  return (numberFormat ??= new Intl.NumberFormat(bundle.locales)).format(value);
}

/**
 * @param {string[]} items
 * @returns {string}
 */
export function formatList(items) {
  return (listFormat ??= new Intl.ListFormat(bundle.locales)).format(items);
}

/**
 * @param {string[]} items
 * @returns {string}
 */
export function formatAlternatives(items) {
  alternativesFormat ??= new Intl.ListFormat(bundle.locales, { type: "disjunction" });
  return alternativesFormat.format(items);
}
