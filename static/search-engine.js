// Answers a query from the index: which families match, in what order, and what was made of each word.
// It does not touch the page, so it also runs under Node.

import { frameTerms, readTrace } from "./search-trace.js";
import { formsOf, stem, typosAllowed, typosBetween, wordsOf } from "./search-words.js";

const MOST_WORDS = 24;
const PHRASE_CANDIDATES = 40; // whose text is loaded to look for a quoted phrase
const FEW_MATCHES = 5; // with fewer full matches than this, close partial ones are listed too
const OTHER_FORM = 0.8; // what "rounded" is worth in a search for "rounding"
const IN_A_NAME = 0.5; // what each of two words is worth if together they name one thing, as "time zone" does
const PAIR = 0.75; // what that name is worth itself
const SATURATION = 10; // the weight at which a term earns half of the most that it can
const CLOSE = { toFullMatch: 0.6, toPartialMatch: 0.25 }; // the share of the best score that a partial match needs
const MOST_FRAMES = 30;
const TELLING_MESSAGE = 1.2; // in units of the greatest rarity: the score of a message that says more than a bare "AssertionError"
const FRAME = { file: 0.25, function: 0.7, eachStepOut: 0.95 }; // what a frame is worth, where the message's best match is worth 1

/** Family -> weight, for a term in any of its forms. */
async function weightsOf(index, term) {
  const forms = formsOf(term);
  const weights = new Map();
  (await Promise.all(forms.map((form) => index.entries(form)))).forEach((entries, place) => {
    const share = forms[place] === term ? 1 : OTHER_FORM;
    for (const [family, weight] of entries) weights.set(family, (weights.get(family) ?? 0) + weight * share);
  });
  return weights;
}

/** Family -> weight, for the families that have all of the terms. */
async function weightsOfAll(index, terms) {
  const [first, ...others] = await Promise.all(terms.map((term) => weightsOf(index, term)));
  const shared = [...(first ?? [])].filter(([family]) => others.every((weights) => weights.has(family)));
  return new Map(shared.map(([family, weight]) => [family, Math.min(weight, ...others.map((weights) => weights.get(family)))]));
}

/** The term that was probably meant by one that no family has. The last word of a query may be unfinished. */
async function correctionOf(index, term, isLast) {
  const [completion] = isLast && /^\p{L}{3,}$/u.test(term) ? await index.completions(term) : [];
  if (completion || !typosAllowed(term)) return completion;
  const spellings = await index.spellings(term, typosAllowed(term));
  const close = spellings.map((spelling) => ({ spelling, typos: typosBetween(term, spelling) })).filter(({ typos }) => typos < Infinity);
  return close.sort((a, b) => a.typos - b.typos)[0]?.spelling;
}

/** The query's `words` and its `pairs` of neighbours, each with the `terms` that stand for it and its `weights`. */
async function lookUp(index, query, forgiving) {
  const telling = (term) => !index.stopWords.has(term);
  // A hyphen is as good as a space, but `bisect_left` is one name.
  const typed = wordsOf(query.replaceAll("-", " ")).filter(({ term }) => telling(term));
  const distinct = [...new Map(typed.map((word) => [word.term, word])).values()].slice(0, MOST_WORDS);
  const words = await Promise.all(
    distinct.map(async ({ text, term, parts, unspaced }) => {
      const terms = unspaced ? parts : [term];
      return { text, terms, weights: await weightsOfAll(index, terms) };
    }),
  );
  const pairs = await Promise.all(
    distinct.slice(1).map(async ({ term }, before) => {
      const joined = distinct[before].term + term;
      const weights = await weightsOf(index, joined);
      // A family that says "timezone" has both "time" and "zone".
      for (const word of [words[before], words[before + 1]]) {
        word.inName ||= weights.size > 0;
        for (const [family, weight] of weights) if (!word.weights.has(family)) word.weights.set(family, weight);
      }
      return { terms: [joined], weights };
    }),
  );
  await Promise.all(
    words.map(async (word, place) => {
      const { term, parts, unspaced } = distinct[place];
      if (word.weights.size || unspaced || !forgiving) return;
      // A name such as `sort_key` that no family has is taken as its parts.
      const spelling = await correctionOf(index, term, query.endsWith(word.text));
      const terms = spelling ? [spelling] : parts.filter(telling);
      const weights = await weightsOfAll(index, terms);
      if (weights.size) Object.assign(word, { correction: terms.join(" "), terms, weights });
    }),
  );
  return { words, pairs };
}

/** Every family that has any of the words, the best first. As in BM25, a rare word counts for more. */
function ranked(size, words, pairs) {
  const rarity = ({ weights }) => Math.log(1 + (size - weights.size + 0.5) / (weights.size + 0.5));
  const earned = (word, family) => {
    const weight = word.weights.get(family) ?? 0;
    return (rarity(word) * weight) / (weight + SATURATION);
  };
  const share = (word) => (word.inName ? IN_A_NAME : 1);
  const sum = (list, valueOf) => list.reduce((total, word) => total + valueOf(word), 0);
  const importance = (word) => share(word) * rarity(word);
  const matches = [...new Set(words.flatMap(({ weights }) => [...weights.keys()]))].map((family) => {
    const lacking = words.filter(({ weights }) => !weights.has(family));
    const coverage = 1 - sum(lacking, importance) / sum(words, importance);
    // A long contract has most common words in passing, so having them all must not outweigh a match in the keywords.
    const ofWords = Math.sqrt(coverage) * sum(words, (word) => share(word) * earned(word, family));
    const score = ofWords + PAIR * sum(pairs, (pair) => earned(pair, family));
    return { family, score, missing: lacking.map(({ text, correction }) => correction ?? text) };
  });
  return matches.sort((a, b) => b.score - a.score || a.family - b.family);
}

/** Every full match, and the partial ones that rank among the first few of those. With few full matches, also those that come close. */
function worthShowing(matches) {
  const full = matches.filter(({ missing }) => !missing.length);
  const closeEnough = matches[0]?.score * (full.length ? CLOSE.toFullMatch : CLOSE.toPartialMatch);
  const least = full.length < FEW_MATCHES ? closeEnough : full[FEW_MATCHES - 1].score;
  return matches.filter(({ missing, score }) => !missing.length || score >= least);
}

/** Rank the matches for a traceback's message together with the families whose code is in its frames. */
async function withFrames(index, matches, frames) {
  const inFrames = new Map();
  const lookUps = frames.slice(0, MOST_FRAMES).map(async (frame, depth) => {
    const [inFile, inFunction = []] = await Promise.all(frameTerms(frame).map((term) => index.entries(term)));
    for (const [entries, worth] of [[inFile, FRAME.file], [inFunction, FRAME.function]]) {
      for (const [family] of entries) inFrames.set(family, Math.max(inFrames.get(family) ?? 0, worth * FRAME.eachStepOut ** depth));
    }
  });
  await Promise.all(lookUps);
  const best = Math.max(matches[0]?.score ?? 0, TELLING_MESSAGE * Math.log(index.size + 1));
  // Squared, so that a frame and a word or two in common do not outrank the whole message.
  const scores = new Map(matches.map(({ family, score }) => [family, (score / best) ** 2]));
  for (const [family, worth] of inFrames) scores.set(family, (scores.get(family) ?? 0) + worth);
  const all = [...scores].map(([family, score]) => ({ family, score, missing: [] })).sort((a, b) => b.score - a.score || a.family - b.family);
  return all.filter(({ score }) => score >= all[0].score * CLOSE.toPartialMatch ** 2);
}

/** Those of the first matches whose text has the phrase. The index does not record where a word stands. */
async function withPhrase(index, matches, phrase) {
  const spelled = (text) => wordsOf(text.replaceAll("-", " ")).map(({ term, unspaced }) => (unspaced ? [...term].join(" ") : term)).join(" ");
  const summaries = await Promise.all(matches.slice(0, PHRASE_CANDIDATES).map(({ family }) => index.summary(family)));
  const has = ({ title, passages }) => [title, ...passages].some((text) => ` ${spelled(text)} `.includes(` ${spelled(phrase)} `));
  return matches.filter((_, place) => summaries[place] && has(summaries[place]));
}

/** The value of a filter that a URL means. It may give a label, in any case: "Time zones" for "time-zones". */
export function filterValue(index, name, given) {
  const values = index.filters.get(name) ?? new Map();
  const plain = (text) => text.toLowerCase().replace(/[\s-]+/g, "-");
  if (values.has(given)) return given;
  return [...values].find(([value, { label }]) => [value, label].map(plain).includes(plain(given)))?.[0] ?? given;
}

/**
 * Search an index.
 *
 * `chosen` maps a filter's name to its chosen values, which are alternatives. An empty query matches every family.
 * The result has:
 *   matches   each with its `family` and the words that it is `missing`, the best first
 *   words     each with its `text`, its `correction` if any, and whether it was `found` in any family
 *   stems     what to mark in an excerpt
 *   counts    filter -> value -> how many matches choosing it would give
 *   cutShort  whether there were too many families to look through for a quoted phrase
 *   trace     the `message` and `frames` that were searched for, if the query is a traceback
 */
export async function search(index, query, chosen = {}) {
  const trace = readTrace(query);
  // Quotes ask for a phrase only around the whole query, since a pasted error message often has some within it.
  const phrase = query.match(/^["\u201c]([^"]+)["\u201d]$/)?.[1];
  const { words, pairs } = await lookUp(index, trace?.message ?? query, !phrase && !trace);
  const everything = () => Array.from({ length: index.size }, (_, family) => ({ family, missing: [], score: 0 }));
  const allowed = Object.entries(chosen)
    .filter(([, values]) => values.length)
    .map(([name, values]) => [name, new Set(values.flatMap((value) => index.filters.get(name)?.get(value)?.families ?? []))]);
  const filtered = (matches, exceptFilter) =>
    matches.filter(({ family }) => allowed.every(([name, families]) => name === exceptFilter || families.has(family)));

  let matches = query ? ranked(index.size, words, pairs) : everything();
  const full = matches.filter(({ missing }) => !missing.length);
  if (phrase) matches = await withPhrase(index, filtered(full), phrase);
  else if (trace) matches = await withFrames(index, matches, trace.frames);
  else matches = worthShowing(matches);

  const counts = new Map();
  for (const [name, values] of index.filters) {
    // A filter's own choices must not narrow its counts.
    const matching = new Set(filtered(matches, name).map(({ family }) => family));
    counts.set(name, new Map([...values].map(([value, { families }]) => [value, families.filter((family) => matching.has(family)).length])));
  }
  return {
    matches: filtered(matches),
    words: words.map(({ text, correction, weights }) => ({ text, correction, found: weights.size > 0 })),
    stems: new Set([...words, ...pairs].flatMap(({ terms }) => terms.map(stem))),
    counts,
    cutShort: Boolean(phrase) && filtered(full).length > PHRASE_CANDIDATES,
    trace,
  };
}
