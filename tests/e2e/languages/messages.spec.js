// What needs no browser: choosing a language, a phrase's forms, and the check of translations.

import { expect, test } from "@playwright/test";

import { entriesIn } from "../../../scripts/lib/messages.js";
import { translationFaults } from "../../../scripts/lib/translation-faults.js";
import { Formatter } from "../../../web/formatter.js";
import { chooseLanguage } from "../../../web/locale.js";

test("a browser gets the first of its languages that there are words for", () => {
  const codes = ["de", "en", "es", "fr", "pt-BR", "zh-Hans"];
  for (const [preferred, code, locale] of [
    [["es-MX"], "es", "es-MX"],
    [["pt"], "pt-BR", "pt"],
    [["pt-PT"], "pt-BR", "pt-PT"],
    [["zh-CN"], "zh-Hans", "zh-CN"],
    [["zh-TW", "en-GB"], "en", "en-GB"],
    [["ja", "de-CH", "en"], "de", "de-CH"],
    [["en-US@posix"], "en", "en"],
    [[], "en", "en"],
  ]) {
    expect(chooseLanguage(codes, preferred)).toEqual({ code, locale });
  }
  expect(chooseLanguage(codes, ["en", "fr-CA"], "fr")).toEqual({ code: "fr", locale: "fr-CA" });
  expect(chooseLanguage([...codes, "pt-PT"], ["pt-PT"]).code).toBe("pt-PT");
});

test("a sentence can ask for the gender, the case and the capital of a phrase", () => {
  const portuguese = new Formatter("pt-BR");
  portuguese.add(`
row = a linha { $number }
    .in = na linha { $number }
    .gender = f
box = o bloco { $number }
    .in = no bloco { $number }
where = { CAPITAL(FORM($house, "in")) }.
full = { FORM($house, "gender") ->
    [f] cheia
   *[m] cheio
}`);
  const [row, box] = ["row", "box"].map((id) => portuguese.message(id, { number: 3 }));
  const say = (id, house) => portuguese.message(id, { house });
  expect(say("where", row)).toBe("Na linha 3.");
  expect(say("where", portuguese.list([row, box], "disjunction"))).toBe(
    "Na linha 3 ou no bloco 3.",
  );
  expect(say("where", "r1c1")).toBe("R1c1.");
  expect([say("full", row), say("full", box)]).toEqual(["cheia", "cheio"]);
});

test("the check finds each kind of fault in a translation", () => {
  const select = (...cases) => `{ $x ->\n ${cases.join("\n ")}\n}`;
  const plural = select("[0] none", "[one] one", "*[other] { $x }");
  const role = select("[rook] rook", "*[king] king");
  const faults = (english, own, id = "a") =>
    translationFaults("zh-Hans", entriesIn(own, ""), entriesIn(`${id} = ${english}`, ""))
      .map(({ fault }) => fault)
      .join();
  for (const [english, own, fault] of [
    ["A", "", "missing"],
    ["A", "a = B\nb = C", "no such message"],
    ["A", "a = B\na = C", "twice"],
    ["A", "a = B\nand more", "cannot be read"],
    ["A", "a = B\n  [and] more", "cannot be read"],
    ["{ $x }", "a = { $x", "cannot be read"],
    ["{ $x }", "a = { $x } { $y }", "there is no $y"],
    ["{ $x }", "a = B", "$x is never shown"],
    ["{ $x }", "a = { UPPER($x) }", "no UPPER()"],
    ["{ $x }", 'a = { FORM($x, "dative") }', "no message has a .dative"],
    ["A", "a = { -brand }", "no term -brand"],
    [role, "a = B", "no case [rook]"],
    [role, `a = ${select("[rook] B", "[tower] C", "*[king] D")}`, "never [tower]"],
    [select("[1] easy", "*[2] hard"), `a = ${select("*[2] B")}`, "no case [1]"],
    [plural, `a = ${plural}`, "[one] is not one of this language's plurals"],
  ]) {
    expect(faults(english, own)).toContain(fault);
  }
  const letters = (own) => faults("K", `chess_piece_letters = ${own}`, "chess_piece_letters");
  expect(letters("R D T F R")).toContain("five different");
  expect([letters("R D T F C"), faults(plural, "a = { $x }"), faults(role, `a = ${role}`)]).toEqual(
    ["", "", ""],
  );
});
