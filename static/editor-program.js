// The editor's subject when a case is one program: the reader edits its function, and every variant's checks run.

import { addColumn, count, errorAt, paragraph, printed, short, verdict } from "./editor-results.js";

const { element, codeText } = window.failmap;
const PATH = "your_fix.py";
const NO_TIME_ZONES = "This code imports zoneinfo, and Python in the browser has no time zone data. Download the bundle to run it.";
const fetched = new Map();

export function subjectOf(shown) {
  const [editable, source] = ["function", "source"].map((part) => codeText(document.querySelector(`[data-role=failure] [data-${part}]`)));
  const original = editable.replace(/\n$/, "");
  return {
    unit: "check",
    files: [{ path: PATH, text: original }],
    runner: { module: "failmap.site.editor.browser_run" },
    async run({ [PATH]: code = original }, execute) {
      if (/^[ \t]*(import[ \t][^#\n]*\b|from[ \t]+)zoneinfo\b/m.test(source.replace(editable, () => `${code}\n`))) {
        return () => [paragraph({}, NO_TIME_ZONES)];
      }
      const job = recordsOf(shown.ids).then((records) => ({ settings: { id: shown.id, entry: shown.entry, editable, source, code, records } }));
      const report = await execute(job);
      return () => present(report, shown);
    },
  };
}

/** The text of each of these cases' records that can be had. A member's come from the sealed file. */
async function recordsOf(ids) {
  const records = await Promise.all(ids.map((id) => window.failmap.sealed?.[id]?.json ?? fetchRecord(id)));
  return records.filter(Boolean);
}

async function fetchRecord(id) {
  if (fetched.has(id)) return fetched.get(id);
  try {
    const text = await (await fetch(new URL(`../cases/${id}/case.json`, import.meta.url))).text();
    // A host may answer with a page of its own, and the case may have been retired since this page was loaded.
    if (JSON.parse(text).implementations.failure.source) fetched.set(id, text);
  } catch {
    // The result says which variants were run.
  }
  return fetched.get(id);
}

/** `report` is from browser_run.py. The matrix gets the results of the page's own variant. */
function present(report, { id, ids, matrix }) {
  const output = (variant) => printed(variant.printed, variant.id === id ? "" : ` in ${variant.id}`);
  if (report.stopped) return [paragraph({ class: "fail" }, report.stopped), ...output(report)];
  const [own] = report.variants;
  const failing = report.variants.find(({ error, results }) => error || results.some(({ passed }) => !passed));
  const fault = failing?.error ? failing : failing?.raised;
  const nodes = [];
  if (own.results) addColumn(matrix, (_, index) => own.results[index] && { ...own.results[index], nodes: [short(own.results[index].actual, 2000)] });
  if (!report.variants.some(({ error }) => error)) nodes.push(verdict(report.passed, report.ran, "check"));
  if (failing?.results) nodes.push(firstFailure(failing, id));
  if (fault) nodes.push(errorAt(fault, failing.error && failing.id !== id ? `In ${failing.id}: ` : ""));
  if (report.like) nodes.push(knownVersion(report.like));
  if (own.results) nodes.push(paragraph({ class: "quiet" }, coverage(report, ids.length)));
  return [...nodes, ...output(failing ?? own)];
}

function firstFailure(variant, ownId) {
  const { check, call, actual, expected } = variant.results.find(({ passed }) => !passed);
  const opening = variant.id === ownId ? "First to fail" : `This variant’s checks pass, but not those of ${variant.id}`;
  const input = call ? [", ", short(call)] : [];
  return paragraph({}, `${opening}: “${check}”`, ...input, ". It ", ...deed(actual, "s"), ", but should ", ...deed(expected, ""), ".");
}

/** A result as what the code does, such as "returns 3" or "raises KeyError". A string is in quotes, so it starts with no verb. */
function deed(result, ending) {
  if (result === "times out") return [`time${ending} out`];
  return result.startsWith("raises ") ? [`raise${ending} `, short(result.slice("raises ".length))] : [`return${ending} `, short(result)];
}

function coverage({ variants, complete }, variantCount) {
  if (!complete) return "The run ended early because checks timed out, so later checks may not have run.";
  if (variants.at(-1).error) return "The run ended at an error, so later checks did not run.";
  if (variants.length < variantCount) {
    return `Only ${variants.length} of this family’s ${variantCount} variants ran, because the others could not be fetched.`;
  }
  return `These are all the published checks of this ${variantCount > 1 ? `family’s ${count(variantCount, "variant")}` : "case"}.`;
}

function knownVersion({ name, note }) {
  if (name === "failure") return paragraph({}, "On every check that ran, your code does what the failing code does.");
  const heading = element("strong", {}, "Your fix behaves like a known attempt that fails.");
  const known = element("div", { class: "known", "data-known": name }, paragraph({}, heading, " It gave the same result on every check that ran."));
  // In an exercise the note is a hint, and is shown only once it has been asked for.
  const isExercise = document.documentElement.matches(".exercise");
  const told = document.querySelector(`${isExercise ? ".hints" : ".story"} [data-story-stop="${name}"] > .prose`)?.cloneNode(true);
  // The page lacks an attempt that fails only in other variants.
  const written = paragraph({}, ...(note ?? "").split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part)));
  if (told || !isExercise) known.append(told ?? written);
  return known;
}
