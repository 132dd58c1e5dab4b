// Words: how a query is cut into them, their other forms, and their likely typos.
// site/search/terms.py cuts the archive's text by the same rules.

export const UNSPACED =
  "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{3ffff}]";
const LETTER = `(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])`;
const RUN = `(?:(?=[\\p{L}\\p{M}\\p{N}])${UNSPACED})+`;
const WORD = new RegExp(
  `(${RUN})|${LETTER}+(?:(?:_+|['\u2019-]|(?<=[0-9])\\.(?=[0-9]))${LETTER}+)*(?:(?:\\+\\+|#)(?!${LETTER}))?`,
  "gu",
);
const BETWEEN_PARTS = /[_-]+|(?<=[a-z])(?=[A-Z]{2})|(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
const ENDINGS = ["", "s", "es", "ed", "ing", "ings", "er", "ers", "ion", "ions", "ation", "ations", "ly"];

const fold = (text) => text.normalize("NFKD").replace(/(?<=[A-Za-z])[\u0300-\u036f]+/g, "").normalize("NFC");
const asTerm = (word) => word.toLowerCase().replace(/['\u2019]s$|['\u2019_-]/g, "");

/**
 * The words of a text. Each has its `text` as written, its `start`, its `term` and the terms of its `parts`.
 * The parts of `bisect_left` are "bisect" and "left". Those of a run of an unspaced script are its pairs of characters.
 */
export function wordsOf(text) {
  return [...text.matchAll(WORD)].map(({ 0: written, 1: unspaced, index }) => {
    const word = fold(written);
    const characters = [...word];
    const pairs = characters.slice(1).map((character, before) => characters[before] + character);
    const parts = unspaced ? pairs : word.split(BETWEEN_PARTS).map(asTerm);
    return { text: written, start: index, term: asTerm(word), parts: parts.length ? parts : [word], unspaced: Boolean(unspaced) };
  });
}

/** What the forms of an English word share: "retries", "retried" and "retrying" all give "retri". */
export function stem(term) {
  if (!/^[a-z]{4,}$/.test(term)) return term;
  const singular = term.replace(/(?<![su])s$/, "");
  const bare = singular.replace(/(?<=[aeiouy].*)(?<=...)(?:ing|(?<!e)ed)$|(?<=.{5})(?:er|ly|(?<=[st])ion)$/, "");
  // One undoubled letter marks a lost "e": "coding" belongs with "code", and "padding" with "pad".
  const shortSyllable = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
  if (bare !== singular && shortSyllable.test(bare)) return `${bare}e`;
  if (bare !== singular && /.{2}([bgmnprt])\1$|.{2}dd$/.test(bare)) return bare.slice(0, -1);
  if (bare.endsWith("e") && shortSyllable.test(bare.slice(0, -1))) return bare;
  return bare
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..[^aeiou])y$/, "i")
    .replace(/(?<=.{3})i[sz](?:at)?$/, "is");
}

/** The spellings that have the same stem as this term, and the term itself. Most of them are not words. */
export function formsOf(term) {
  const root = stem(term);
  const bases = [root, `${root}e`, root.replace(/e$/, ""), root + root.at(-1), root.replace(/i$/, "y")];
  if (root.endsWith("is")) bases.push(root.replace(/s$/, "z"), root.replace(/s$/, "ze"));
  const spellings = bases.flatMap((base) => ENDINGS.map((ending) => base + ending));
  return [...new Set([term, ...spellings.filter((spelling) => stem(spelling) === root)])];
}

/** How many typos a word may have. In a short word, one is enough to make another word: "rust" and "must". */
export function typosAllowed(term) {
  if (!/^\p{L}{4,}$/u.test(term)) return 0;
  return term.length < 10 ? 1 : 2;
}

/** How many typos turn `meant` into `typed`; Infinity if too many, or if the two are more likely different words. */
export function typosBetween(typed, meant) {
  const allowed = typosAllowed(typed);
  const sorted = (word) => [...word].sort().join("");
  if (Math.abs(typed.length - meant.length) > allowed) return Infinity;
  // Short of swapped letters, a short word keeps its first letter, and a very short one may only have lost a letter.
  if (typed.length < 7 && typed[0] !== meant[0] && sorted(typed) !== sorted(meant)) return Infinity;
  if (typed.length < 6 && meant.length <= typed.length && sorted(typed) !== sorted(meant)) return Infinity;
  const typos = editDistance(typed, meant);
  return typos <= allowed ? typos : Infinity;
}

/** The fewest letters to add, drop, change, or swap with a neighbour. */
function editDistance(from, to) {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= from.length; row++) {
    const [above, costs] = [rows[row - 1], [row]];
    for (let column = 1; column <= to.length; column++) {
      const changed = above[column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1);
      const swapped = row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      costs[column] = Math.min(changed, above[column] + 1, costs[column - 1] + 1, swapped ? rows[row - 2][column - 2] + 1 : Infinity);
    }
    rows.push(costs);
  }
  return rows.at(-1).at(-1);
}
