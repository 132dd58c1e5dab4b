// The editor's subject when a case is a project: the reader edits its source files, and pytest runs its tests.
// The files come from the exercise's zip, whose editor.json is written by site/editor/projects.py.

import { download, load } from "./editor-libraries.js";
import { addColumn, errorAt, outcome, paragraph, printed, short, verdict } from "./editor-results.js";

const { element } = window.failmap;
const MOST_ADDED_ROWS = 200;
const NOT_AS_RECORDED = "In this browser the failing code does not give its recorded results, so a run here would prove nothing. Use the commands below.";

async function filesOf({ id, libraries }) {
  const sealed = window.failmap.sealed?.[id]?.exercise;
  const [{ unzipSync }, zip] = await Promise.all([
    load(libraries, "fflate"),
    sealed ?? download(new URL(`../cases/${id}/${id}-exercise.zip`, import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  const entries = unzipSync(new Uint8Array(zip));
  const settings = JSON.parse(new TextDecoder().decode(entries[`${id}/editor.json`]));
  const folder = `${id}/${settings.folder}/`;
  const inTree = Object.entries(entries).filter(([name]) => name.startsWith(folder));
  return { settings, tree: Object.fromEntries(inTree.map(([name, bytes]) => [name.slice(folder.length), bytes])) };
}

/** The file as the editor shows it, in a list that is empty if it is not UTF-8 text. */
function asText(path, bytes, readOnly) {
  try {
    return [{ path, readOnly, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }];
  } catch {
    return [];
  }
}

export async function subjectOf(shown) {
  const { settings, tree } = await filesOf(shown);
  const names = Object.keys(settings.recorded);
  let trusted = false; // whether the failing code has given its recorded results here

  /** The report, with its `results` by the names of the recorded tests. */
  async function runOn(edits, execute) {
    const report = await execute({ settings, files: { ...tree, ...edits } });
    const results = report.results?.filter(({ check }) => Object.hasOwn(settings.recorded, check));
    return { ...report, results: results && new Map(results.map((result) => [result.check, result])) };
  }

  return {
    unit: "test",
    files: [...settings.sources.flatMap((path) => asText(path, tree[path], false)), ...settings.test_files.flatMap((path) => asText(path, tree[path], true))],
    runner: { module: "browser_tests", zip: new URL("../runtime/pytest.zip", import.meta.url).href },
    async run(edits, execute) {
      let report = trusted ? null : await runOn({}, execute);
      trusted ||= names.every((name) => report.results?.get(name)?.passed === settings.recorded[name]);
      if (!trusted) return () => [paragraph({ class: "fail" }, report.stopped ?? NOT_AS_RECORDED)];
      if (!report || Object.keys(edits).length) report = await runOn(edits, execute);
      return () => present(report, names, shown.matrix);
    },
  };
}

function sidesOrError({ passed, sides, error }) {
  if (passed) return [];
  return sides ? [short(sides[0], 600), " ", element("span", { class: "same" }, "against"), " ", short(sides[1], 600)] : [short(error, 600)];
}

/** Give a row to each test that the matrix leaves out, the failed ones first. */
function addRows(matrix, results) {
  const nameOf = (row) => row.cells[0].textContent.trim();
  const listed = new Set([...matrix.tBodies[0].rows].map(nameOf));
  const alwaysPassing = new Set([...document.querySelectorAll(".passing li")].map((item) => item.textContent));
  const others = [...results.values()].filter(({ check }) => !listed.has(check)).sort((a, b) => a.passed - b.passed);
  const versions = [...matrix.tBodies[0].rows[0].cells].slice(1);
  for (const { check } of others.slice(0, MOST_ADDED_ROWS)) {
    const cells = versions.map((like) => {
      const cell = like.cloneNode();
      cell.className = `${like.classList[0]} bare`;
      cell.append(alwaysPassing.has(check) ? outcome({ passed: true }) : "");
      return cell;
    });
    const name = element("span", {}, ...check.split(/(?<=_|::)/).flatMap((part) => [part, element("wbr")]));
    matrix.tBodies[0].append(element("tr", { class: "yours" }, element("th", { scope: "row" }, name), ...cells));
  }
  addColumn(matrix, (row) => results.has(nameOf(row)) && { ...results.get(nameOf(row)), nodes: sidesOrError(results.get(nameOf(row))) } || null);
}

/** `report` is from browser_tests.py. A recorded test that did not run counts as failed. */
function present(report, names, matrix) {
  if (report.stopped) return [paragraph({ class: "fail" }, report.stopped)];
  if (!report.results) return [errorAt(report, "The tests could not start. ")];
  addRows(matrix, report.results);
  const ran = [...report.results.values()];
  const failed = ran.find(({ passed }) => !passed);
  const nodes = [verdict(ran.filter(({ passed }) => passed).length, names.length, "test")];
  if (failed) {
    const sides = failed.sides ? [". Its assertion compared ", short(failed.sides[0]), " with ", short(failed.sides[1])] : [];
    nodes.push(paragraph({}, "First to fail: ", short(failed.check), ...sides, "."), errorAt(failed));
  }
  if (ran.length < names.length) nodes.push(paragraph({ class: "quiet" }, `${names.length - ran.length} of the tests did not run.`));
  return [...nodes, ...printed(failed?.printed)];
}
