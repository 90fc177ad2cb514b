/** The texts, which the server sends in the language chosen. */

export const words = {
  lang: "en",
  /** @type {Record<string, string>} */
  texts: {},
  /** @type {[number, string, string][]} */
  ladder: [],
};

/** @param {number} amount */
export const count = (amount) => amount.toLocaleString(words.lang === "pt" ? "pt-BR" : "en");

/** @param {string} key @param {Record<string, string | number>} [facts] */
export function t(key, facts = {}) {
  const text = (words.texts[key] ?? key).replace(/\{(\w+)\}/g, (_all, name) => {
    const fact = facts[name] ?? "";
    return typeof fact === "number" ? count(fact) : fact;
  });
  return (text.charAt(0).toUpperCase() + text.slice(1)).trim();
}

/** @type {Record<string, string>} */
export const GAMES = { holdem: "Texas Hold'em", craps: "Craps" };
