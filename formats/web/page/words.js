// The page's language. Its sentences are in the same .po file as the program's.

/** @type {Record<string, string>} */
let translations = {};

/** @param {Record<string, string>} dictionary */
export function speak(dictionary) {
  translations = dictionary;
}

/**
 * Translates a sentence, and fills in its {blanks}.
 * @param {string} sentence
 * @param {Record<string, string | number>} [blanks]
 */
export function _(sentence, blanks = {}) {
  const translated = translations[sentence] ?? sentence;
  return translated.replace(/\{(\w+)\}/g, (blank, name) => String(blanks[name] ?? blank));
}

/** @param {string[]} names */
export function listed(names) {
  const last = names[names.length - 1];
  return names.length < 2
    ? names.join("")
    : _("{others} and {last}", { others: names.slice(0, -1).join(", "), last });
}
