// The parts of a verdict that programs and projects share. All that comes from the worker is shown as text.

const { element } = window.failmap;

export const count = (number, word) => `${number} ${word}${number === 1 ? "" : "s"}`;
export const short = (text, most = 200) => element("code", {}, text.length > most ? `${text.slice(0, most)}…` : text);
export const paragraph = (attributes, ...parts) => element("p", attributes, ...parts);

/** How many passed. A pass says in the same breath, and as boldly, what it does not show. */
export function verdict(passed, ran, unit) {
  const tally = `Your run: ${passed} of ${count(ran, unit)} passed.`;
  const link = element("a", { href: "#checks" }, "See the table");
  if (passed < ran) return paragraph({ class: "fail" }, element("strong", {}, tally), " ", link);
  const limits = `That does not show that your code is right: it was tried on no other input, so compare it with the contract too.`;
  return paragraph({ class: "pass" }, element("strong", {}, `${tally} ${limits}`), " ", link);
}

/** An error, after a button that leads to its line if it has one. */
export function errorAt({ error, file, line }, opening = "") {
  const attributes = { class: "to-line", type: "button", "data-file": file ?? "", "data-line": line };
  const place = line ? [element("button", attributes, file ? `${file}, line ${line}` : `Line ${line}`), ": "] : [];
  return paragraph({ class: "fail" }, opening, ...place, error);
}

export function printed(text, where = "") {
  return text ? [element("pre", { tabindex: "0" }, `Printed${where}:\n${text}`)] : [];
}

/** Add the column "Your run". `resultOf(row, index)` gives whether a row `passed` and the `nodes` to show, or nothing. */
export function addColumn(matrix, resultOf) {
  matrix.tHead.rows[0].append(element("th", { scope: "col", class: "yours" }, "Your run"));
  for (const [index, row] of [...matrix.tBodies[0].rows].entries()) {
    const result = resultOf(row, index);
    const content = result ? outcome(result) : element("span", { class: "same" }, "not run");
    row.append(element("td", { class: `yours${result?.passed === false ? " wrong" : ""}${result?.nodes.length ? "" : " bare"}` }, content));
  }
}

export function outcome({ passed, nodes = [] }) {
  return element("div", { class: passed ? "pass" : "fail" }, element("span", { class: "sr" }, passed ? "Passed: " : "Failed: "), ...nodes);
}
