// Reads a pasted Python traceback, JavaScript stack or pytest report.
// A search box turns line ends into spaces, so nothing here relies on lines.

const PYTHON_FRAME = /File "(?<path>[^"]+)", line \d+(?:, in (?<name>\S+))?/g;
const PYTEST_FRAME = /(?<!\S)(?<path>\S+\.py):\d+:(?: in (?<name>\S+))?/g;
const PYTEST_SUMMARY = /\bFAILED (?<path>\S+?)::(?<name>[\w:]+)/g;
const V8_FRAME = /\bat (?:async |new )?(?:(?<name>[^\s()]+)(?: \[as \S+\])? \()?(?<path>[^\s()]+):\d+:\d+/g;
const FIREFOX_FRAME = /(?<!\S)(?<name>[^\s@]*)@(?<path>\S+):\d+:\d+/g;
const ERROR = /\b\w*(?:Error|Exception)\b(?: \[\w+\])?:\s/;
const OTHER_ERROR = /\b[A-Z]\w+(?::\s|\s*$)/; // such as "StopIteration", or "BadParameter: ..."
const PYTEST_ERROR = /(?<!\S)E {2,}(\S.*?)(?=\sE {2}|\s\S+\.py:\d+:|\s[-_=]{4}|$)/s;

function pythonTrace(text) {
  const frames = [...text.matchAll(PYTHON_FRAME)].reverse();
  if (!frames.length) return null;
  const ending = text.slice(frames[0].index + frames[0][0].length);
  const error = ending.match(ERROR) ?? ending.match(OTHER_ERROR);
  return { message: ending.slice(error?.index), frames: frames.map(({ groups }) => groups) };
}

function pytestTrace(text) {
  const message = text.match(PYTEST_ERROR)?.[1] ?? text.match(/\bFAILED \S+::\S+ - (.*?)(?=\sFAILED |\s====|$)/s)?.[1];
  if (!message) return null;
  // In its long style, pytest prints a frame's function above the frame's place.
  const lastDefined = (end) => [...text.slice(0, end).matchAll(/\bdef (\w+)\(/g)].at(-1)?.[1];
  const frames = [...text.matchAll(PYTEST_FRAME)].map(({ groups, index }) => ({ path: groups.path, name: groups.name ?? lastDefined(index) }));
  return { message, frames: [...frames.reverse(), ...[...text.matchAll(PYTEST_SUMMARY)].map(({ groups }) => groups)] };
}

function javaScriptTrace(text) {
  const frames = [...text.matchAll(V8_FRAME), ...text.matchAll(FIREFOX_FRAME)].filter(({ groups }) => /[a-z]/i.test(groups.path));
  if (!frames.length) return null;
  const opening = text.slice(0, frames[0].index);
  return { message: opening.slice(opening.match(ERROR)?.index), frames: frames.map(({ groups }) => groups) };
}

/** The error's `message`, and its `frames` from the innermost outwards, each with a `path` and perhaps a `name`. Null for other text. */
export function readTrace(text) {
  const trace = pythonTrace(text) ?? pytestTrace(text) ?? javaScriptTrace(text);
  return trace && { ...trace, message: trace.message.replace(/\s+/g, " ").trim() };
}

/** The index's terms for a frame: its file, and its function in that file. `frame_terms` in site/search/terms.py makes the same. */
export function frameTerms({ path, name }) {
  const file = `@${path.split(/[/\\]/).at(-1)}`;
  return name ? [file, `${file}:${name.split(/[.:]/).at(-1)}`] : [file];
}
