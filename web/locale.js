// Chooses among the languages that there are words for.

/**
 * @param {string} tag
 * @returns {Intl.Locale | undefined} With its likeliest script and region filled in.
 */
function inFull(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    // Some browsers pass on the system's own name for a locale, such as "en-US@posix".
  }
}

/**
 * @param {string[]} codes
 * @param {string} tag
 * @returns {string | undefined} One in the same language and script, and if possible region.
 */
function codeFor(codes, tag) {
  const wanted = inFull(tag);
  const alike = codes.filter((code) => {
    const { language, script } = inFull(code) ?? {};
    return wanted && language === wanted.language && script === wanted.script;
  });
  return alike.find((code) => inFull(code)?.region === wanted?.region) ?? alike[0];
}

/**
 * @param {string[]} codes The folders of locales/.
 * @param {readonly string[]} preferred The browser's languages, best first.
 * @param {unknown} [chosen] The code in the player's settings.
 * @returns {{ code: string, locale: string }} Dates and numbers keep the browser's region.
 */
export function chooseLanguage(codes, preferred, chosen) {
  const matches = preferred.map((tag) => codeFor(codes, tag));
  const code = codes.find((it) => it === chosen) ?? matches.find(Boolean) ?? "en";
  return { code, locale: preferred[matches.indexOf(code)] ?? code };
}
