// One language's messages through Fluent, and its dates, numbers and lists through `Intl`.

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

/** @typedef {import("@fluent/bundle").FluentValue} Value */

export class Formatter {
  /** @type {Record<string, Intl.DateTimeFormat>} */
  #dates = {};
  /** @type {Record<string, Intl.ListFormat>} */
  #lists = {};
  /** @type {Intl.NumberFormat | undefined} */
  #numbers;
  /**
   * A phrase reaches the message that holds it as plain text. This leads from that text back to the
   * attributes of the phrase's own message, such as its gender or its dative.
   * @type {Map<Value, (name: string) => string | undefined>}
   */
  #forms = new Map();
  #bundle;

  /** @param {string} locale */
  constructor(locale) {
    /** @type {(text: Value, change: (letter: string) => string) => Value} */
    const withFirst = (text, change) =>
      typeof text === "string" ? text.replace(/^./u, change) : text;
    this.#bundle = new FluentBundle(locale, {
      useIsolating: false,
      functions: {
        FORM: ([text, name]) => this.#forms.get(text)?.(String(name)) ?? text,
        CAPITAL: ([text]) => withFirst(text, (letter) => letter.toLocaleUpperCase(locale)),
        LOWER: ([text]) => withFirst(text, (letter) => letter.toLocaleLowerCase(locale)),
      },
    });
  }

  /** @param {string} source Fluent text. Parts share some messages. */
  add(source) {
    this.#bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  /**
   * @param {string} id
   * @param {Record<string, string | number>} [args]
   * @returns {string} The id itself, if there is no such message.
   */
  message(id, args) {
    const { value, attributes = {} } = this.#bundle.getMessage(id) ?? {};
    const text = this.#bundle.formatPattern(value ?? id, args, []);
    if (Object.keys(attributes).length > 0) {
      this.#forms.set(
        text,
        (name) => attributes[name] && this.#bundle.formatPattern(attributes[name], args, []),
      );
    }
    return text;
  }

  /**
   * @param {number} millis
   * @param {string} style
   * @returns {string}
   */
  date(millis, style) {
    this.#dates[style] ??= new Intl.DateTimeFormat(this.#bundle.locales, DATE_STYLES[style]);
    return this.#dates[style].format(Math.max(-FURTHEST_DATE, Math.min(millis, FURTHEST_DATE)));
  }

  /**
   * @param {number} value
   * @returns {string}
   */
  number(value) {
    return (this.#numbers ??= new Intl.NumberFormat(this.#bundle.locales)).format(value);
  }

  /**
   * A form of a list is the list of its items in that form.
   * @param {string[]} items
   * @param {Intl.ListFormatType} type
   * @returns {string}
   */
  list(items, type) {
    const format = (this.#lists[type] ??= new Intl.ListFormat(this.#bundle.locales, { type }));
    const text = format.format(items);
    const forms = items.map((item) => this.#forms.get(item));
    if (forms.some(Boolean)) {
      this.#forms.set(text, (name) =>
        format.format(items.map((it, at) => forms[at]?.(name) ?? it)),
      );
    }
    return text;
  }
}
