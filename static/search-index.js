// Reads the index that site/search/index.py writes, a piece at a time. A family is known by its number.

/** Fetch a file, and throw if it does not arrive. */
export async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return response;
}

function sumsOf(gaps) {
  let number = 0;
  return gaps.map((gap) => (number += gap));
}

export class Index {
  #folder;
  #manifest;
  #pieces = new Map();
  #memberDocuments;
  #memberTerms = new Map();

  /** The index in the site's search/ folder, together with a member's documents, which are numbered after it. */
  static async open(folder, memberDocuments = []) {
    const index = new Index();
    index.#folder = folder;
    index.#manifest = await (await download(new URL("index.json", folder), { cache: "no-cache" })).json();
    index.#memberDocuments = memberDocuments;
    index.size = index.#manifest.families + memberDocuments.length;
    index.stopWords = new Set(index.#manifest.stop_words);
    /** Filter -> value -> its `label` and its `families`. */
    index.filters = new Map([["tag", new Map()]]); // an archive may have no tags at all
    for (const [name, values] of Object.entries(await index.#piece(index.#manifest.filters))) {
      index.filters.set(name, new Map(values.map(({ value, label, gaps }) => [value, { label, families: sumsOf(gaps) }])));
    }
    memberDocuments.forEach((document, offset) => index.#add(document, index.#manifest.families + offset));
    return index;
  }

  #add({ terms, summary }, family) {
    const entry = (map, key, empty) => map.get(key) ?? map.set(key, empty).get(key);
    for (const [term, weight] of Object.entries(terms)) entry(this.#memberTerms, term, []).push([family, weight]);
    for (const [name, labels] of Object.entries(summary.filters)) {
      const values = entry(this.filters, name, new Map());
      for (const [value, label] of Object.entries(labels)) entry(values, value, { label, families: [] }).families.push(family);
    }
  }

  #piece(name) {
    const read = async () => {
      const { body } = await download(new URL(`data/${name}.bin`, this.#folder));
      return new Response(body.pipeThrough(new DecompressionStream("gzip"))).json();
    };
    if (!this.#pieces.has(name)) this.#pieces.set(name, read());
    return this.#pieces.get(name);
  }

  /** The place among the pieces of the one that would have this term; -1 if it sorts before them all. */
  #placeOf(term) {
    return this.#manifest.terms.findLastIndex(([first]) => first <= term);
  }

  #termsAt(place) {
    const [, name] = this.#manifest.terms[place] ?? [];
    return name ? this.#piece(name) : {};
  }

  /** Pairs of a family that has the term and the term's weight in it. */
  async entries(term) {
    const terms = await this.#termsAt(this.#placeOf(term));
    const { gaps, weights } = Object.hasOwn(terms, term) ? terms[term] : { gaps: [] };
    return [...sumsOf(gaps).map((family, place) => [family, weights[place]]), ...(this.#memberTerms.get(term) ?? [])];
  }

  /** Terms that begin with these letters, the commonest first. In a large archive, only some of them. */
  async completions(start) {
    const place = this.#placeOf(start);
    const runsOver = this.#manifest.terms[place + 1]?.[0].startsWith(start);
    const pieces = await Promise.all([this.#termsAt(place), runsOver ? this.#termsAt(place + 1) : {}]);
    const counts = [
      ...pieces.flatMap(Object.entries).map(([term, { gaps }]) => [term, gaps.length]),
      ...[...this.#memberTerms].map(([term, entries]) => [term, entries.length]),
    ];
    const found = counts.filter(([term]) => term.startsWith(start));
    return found.sort(([a, aCount], [b, bCount]) => bCount - aCount || a.length - b.length).map(([term]) => term);
  }

  /** Terms that may be a right spelling of this one: those of about its length, and those that sort near it. */
  async spellings(term, typos) {
    const lengths = Array.from({ length: 2 * typos + 1 }, (_, step) => term.length + typos - step);
    const names = lengths.map((length) => this.#manifest.spelling[length]).filter(Boolean);
    const [near, ...lists] = await Promise.all([this.#termsAt(this.#placeOf(term)), ...names.map((name) => this.#piece(name))]);
    return [...new Set([...lists.flat(), ...Object.keys(near), ...this.#memberTerms.keys()])];
  }

  /** What a result shows of a family. `sealed` is true for a member's document. */
  async summary(family) {
    const { families, summaries, summaries_in_a_piece: perPiece } = this.#manifest;
    if (family >= families) return { ...this.#memberDocuments[family - families].summary, sealed: true };
    return (await this.#piece(summaries[Math.floor(family / perPiece)]))[family % perPiece];
  }
}
