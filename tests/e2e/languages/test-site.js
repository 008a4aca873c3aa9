// A site with languages of the tests' own, each added as a translator would: with a folder.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { FluentResource } from "@fluent/bundle";

import { englishEntries } from "../../../scripts/lib/messages.js";
import { serve } from "../../../scripts/lib/static-server.js";
import { test as base } from "../support/test.js";

/** The pseudo-language is English in Greek letters. As Greek, its dates and lists have them too. */
export const PSEUDO = "el";

const LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GREEK = "αβψδεφγηιξκλμνοπθρστυωςχύζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΩΏΧΎΖ";

export const pseudo = (text) => text.replace(/[a-z]/gi, (letter) => GREEK[LATIN.indexOf(letter)]);

function pattern(parts) {
  const text = (part) => JSON.stringify(pseudo(part)).replaceAll("\\n", "\\u000a");
  const placed = (part) => `{ ${typeof part === "string" ? text(part) : expression(part)} }`;
  return [parts].flat().map(placed).join("");
}

function expression(node) {
  const variant = ({ key, value }, index) =>
    `\n ${index === node.star ? "*" : ""}[${key.value}] ${pattern(value)}`;
  return {
    var: () => `$${node.name}`,
    str: () => JSON.stringify(node.value),
    num: () => String(node.value),
    narg: () => `${node.name}: ${expression(node.value)}`,
    func: () => `${node.name}(${node.args.map(expression).join(", ")})`,
    select: () => `${expression(node.selector)} ->${node.variants.map(variant).join("")}\n`,
  }[node.type]();
}

function pseudoLanguage() {
  const source = englishEntries().map((entry) => entry.source);
  const { body } = new FluentResource(source.join("\n"));
  return body.map(({ id, value }) => `${id} = ${pattern(value)}\n`).join("");
}

/** These lack nearly every message. */
const PARTIAL = {
  es: "language_name = Español\nsettings_title = Ajustes\n",
  fr: "language_name = Français\nsettings_title = Réglages\nchess_piece_letters = R D T F C\n",
  de: "language_name = Deutsch\nchess_piece_letters = K D T L S\n",
};

/** Gives the site's folder. `extra` is added to the pseudo-language. */
function build(parent, extra = "") {
  const [locales, site] = ["locales", "site"].map((name) => mkdtempSync(path.join(parent, name)));
  cpSync("locales/en", path.join(locales, "en"), { recursive: true });
  for (const [code, text] of Object.entries({ ...PARTIAL, [PSEUDO]: pseudoLanguage() + extra })) {
    mkdirSync(path.join(locales, code));
    writeFileSync(path.join(locales, code, "all.ftl"), text);
  }
  cpSync("target/unfinished-site", site, { recursive: true });
  const env = { ...process.env, TRIPTYCH_LOCALES: locales };
  execFileSync("node", ["scripts/site/finish.js", site], { env });
  return site;
}

const forEachWorker = (make) => [make, { scope: "worker", timeout: 180_000 }];

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  scratch: forEachWorker(async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), "triptych-languages-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  }),
  testSite: forEachWorker(({ scratch }, use) => use(build(scratch))),
  /** Reads the files of a later build, in which the pseudo-language has changed. */
  nextBuild: forEachWorker(async ({ scratch }, use) => {
    const site = build(scratch, "settings_title = Νέο\n");
    await use((file) => readFileSync(path.join(site, file)));
  }),
  host: async ({ testSite }, use) => {
    const host = await serve(testSite, { base: "/play/" });
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
