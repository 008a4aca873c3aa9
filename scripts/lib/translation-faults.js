// Compares a language's messages with the English ones.

import { FluentResource } from "@fluent/bundle";

/** @typedef {import("./messages.js").Entry} Entry */
/** @typedef {{ id: string, fault: string, entry?: Entry }} Fault */

const FUNCTIONS = ["NUMBER", "FORM", "CAPITAL", "LOWER"];
const PLURALS = ["zero", "one", "two", "few", "many", "other"];
/** The parser stops without a word at text that it cannot read, and then misses this. */
const END = "end-of-entry";

/**
 * The program reads these, so they have a fixed form.
 * @type {Record<string, [RegExp, string]>}
 */
const SETTINGS = {
  chess_piece_letters: [
    /^(?!.*(\S).*\1)([^\sa-zOX\d] ){4}[^\sa-zOX\d]$/u,
    "five different capitals with spaces between, and neither O nor X",
  ],
  calendar_first_weekday: [/^[1-7]$/, "a number from 1 to 7"],
};

/**
 * What a message is made of.
 * @param {Entry} entry
 */
function outline({ source }) {
  const [parsed] = new FluentResource(`${source}\n    .${END} = .`).body;
  if (!parsed?.value || !parsed.attributes[END]) return undefined;
  const found = {
    value: parsed.value,
    attributes: Object.keys(parsed.attributes),
    /** @type {Set<string>} */ shown: new Set(),
    /** @type {Set<string>} */ used: new Set(),
    /** @type {Set<string>} */ functions: new Set(),
    /** @type {Set<string>} */ forms: new Set(),
    /** @type {Set<string>} */ references: new Set(),
    /** @type {{ variable: string, keys: string[], fallback: string }[]} */ selects: [],
  };
  /** @type {(node: any, isShown: boolean) => void} */
  const visit = (node, isShown) => {
    if (Array.isArray(node)) return node.forEach((part) => visit(part, isShown));
    if (node.type === "var") {
      found.used.add(node.name);
      if (isShown) found.shown.add(node.name);
    } else if (node.type === "func") {
      const [first, ...rest] = node.args;
      found.functions.add(node.name);
      if (node.name === "FORM" && rest[0]?.type === "str") found.forms.add(rest[0].value);
      visit(first ?? [], isShown);
      visit(rest, false);
    } else if (node.type === "term" || node.type === "mesg") {
      found.references.add(node.type === "term" ? `-${node.name}` : node.name);
    } else if (node.type === "select") {
      /** @type {{ key: { value: string | number }, value: unknown }[]} */
      const variants = node.variants;
      const keys = variants.map(({ key }) => String(key.value));
      if (node.selector.type === "var") {
        found.selects.push({ variable: node.selector.name, keys, fallback: keys[node.star] });
      }
      visit(node.selector, false);
      for (const { value } of variants) visit(value, isShown);
    }
  };
  visit(parsed.value, true);
  visit(Object.values(parsed.attributes), false);
  return found;
}

/** @typedef {NonNullable<ReturnType<typeof outline>>} Outline */

/**
 * @param {Outline} english
 * @param {Outline} own
 * @returns {Generator<string>}
 */
function* variableFaults(english, own) {
  for (const name of own.used) if (!english.used.has(name)) yield `there is no $${name}`;
  for (const name of english.shown) if (!own.shown.has(name)) yield `$${name} is never shown`;
}

/**
 * A case for a plural is the language's own affair, and so is one for a number that is shown anyway.
 * @param {Outline} english
 * @param {Outline} own
 * @param {string[]} plurals
 * @returns {Generator<string>}
 */
function* selectorFaults(english, own, plurals) {
  /** @type {(of: Outline, variable: string) => string[]} */
  const keysOf = ({ selects }, variable) =>
    selects.filter((it) => it.variable === variable).flatMap(({ keys }) => keys);
  const isNumber = (/** @type {string} */ key) => /^-?\d/.test(key);
  for (const { variable, keys, fallback } of english.selects) {
    const isCounted = fallback === "other" && english.shown.has(variable);
    for (const key of keys) {
      const isOptional = key === fallback || PLURALS.includes(key) || (isCounted && isNumber(key));
      if (!isOptional && !keysOf(own, variable).includes(key)) {
        yield `$${variable} has no case [${key}]`;
      }
    }
  }
  for (const { variable, keys } of own.selects) {
    for (const key of keys.filter((it) => !isNumber(it))) {
      if (PLURALS.includes(key) && !plurals.includes(key)) {
        yield `[${key}] is not one of this language's plurals: ${plurals.join(", ")}`;
      } else if (!PLURALS.includes(key) && !keysOf(english, variable).includes(key)) {
        yield `$${variable} is never [${key}] in English. To choose by a phrase, use FORM`;
      }
    }
  }
}

/**
 * @param {string} code
 * @param {Entry[]} entries
 * @param {Entry[]} englishEntries
 * @returns {Fault[]}
 */
export function translationFaults(code, entries, englishEntries) {
  const englishById = new Map(englishEntries.map((entry) => [entry.id, entry]));
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const attributes = new Set(entries.flatMap((entry) => outline(entry)?.attributes ?? []));
  const plurals = new Intl.PluralRules(code).resolvedOptions().pluralCategories;

  /**
   * @param {Entry} entry
   * @returns {Generator<string, void, void>}
   */
  function* faultsOf(entry) {
    const { id } = entry;
    const own = outline(entry);
    if (!own) return yield "this cannot be read as Fluent";
    if (byId.get(id) !== entry) yield "it is defined twice";
    for (const name of own.functions) if (!FUNCTIONS.includes(name)) yield `there is no ${name}()`;
    for (const name of own.forms) if (!attributes.has(name)) yield `no message has a .${name}`;
    for (const name of own.references) {
      if (!name.startsWith("-") && name !== id) yield `${name} may not be loaded: use a term`;
      else if (!byId.has(name)) yield `there is no term ${name}`;
    }
    if (id.startsWith("-")) return;
    const original = englishById.get(id);
    const english = original && outline(original);
    if (!english) return yield "English has no such message";
    yield* variableFaults(english, own);
    yield* selectorFaults(english, own, plurals);
    const [form, meaning] = SETTINGS[id] ?? [];
    if (form && !form.test(String(own.value))) yield `it must be ${meaning}`;
  }

  const missing = [...englishById.keys()].filter((id) => !byId.has(id));
  return [
    ...entries.flatMap((entry) =>
      [...new Set(faultsOf(entry))].map((fault) => ({ id: entry.id, fault, entry })),
    ),
    ...missing.map((id) => ({ id, fault: "it is missing" })),
  ];
}
