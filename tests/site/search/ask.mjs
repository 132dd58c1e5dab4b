// Runs the site's own search under Node: `node ask.mjs SITE`, with a JSON list of queries on standard input.
// Each query opens the index afresh, so its `bytes` are what a first visit loads of the index.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const site = pathToFileURL(`${process.argv[2]}/`);
const { search } = await import(new URL("static/search-engine.js", site));
const { Index } = await import(new URL("static/search-index.js", site));

let bytes;
globalThis.fetch = async (url) => {
  const content = readFileSync(url);
  bytes += content.length;
  return new Response(content);
};

const answers = [];
for (const query of JSON.parse(readFileSync(0, "utf8"))) {
  bytes = 0;
  const index = await Index.open(new URL("search/", site));
  const { matches, words } = await search(index, query);
  const first = matches.slice(0, 10);
  const summaries = await Promise.all(first.map(({ family }) => index.summary(family)));
  answers.push({
    total: matches.length,
    ids: summaries.map(({ id }) => id),
    missing: first.map(({ missing }) => missing),
    corrections: words.flatMap(({ correction }) => correction ?? []),
    bytes,
  });
}
console.log(JSON.stringify(answers));
