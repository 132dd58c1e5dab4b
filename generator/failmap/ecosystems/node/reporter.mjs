// A reporter for `node --test` that writes JUnit XML. Node's own leaves out each test's file, and abbreviates the two
// sides of an assertion. This one gives the sides whole, as the properties "left" and "right".
import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";

const ONE_SIDED = ["==", "fail", "throws", "rejects", "doesNotThrow", "doesNotReject", "ifError"];
const NOT_STARTED = ["hookFailed", "cancelledByParent"];

const attribute = (text) =>
  String(text)
    .replace(/[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"\t\n]/g, (character) => `&#${character.charCodeAt(0)};`);

const show = (value) => inspect(value, { depth: 20, breakLength: Infinity, compact: true, maxArrayLength: 500 });

function pathOf(file = "") {
  return relative(process.cwd(), file.startsWith("file:") ? fileURLToPath(file) : file);
}

// What the test threw. If that cannot be copied between processes, as when a side holds a function, Node sends only
// its printed form.
function causeOf(error) {
  const cause = error.cause ?? error;
  if (typeof cause !== "object" || cause.message !== undefined) return cause;
  const stack = inspect(cause);
  const sides = /generatedMessage: true,[^]*operator: '=='/.test(stack) ? error.message.split(" == ") : [];
  const printed = sides.length === 2 ? { left: sides[0], right: sides[1] } : {};
  return { name: stack.match(/^\w*Error\b/)?.[0], message: error.message, stack, printed };
}

function failure(error, { notStarted, errors }) {
  const cause = causeOf(error);
  const properties = { ...cause.printed };
  const isAssertion = cause.code === "ERR_ASSERTION";
  if (isAssertion && (!ONE_SIDED.includes(cause.operator) || (cause.operator === "==" && cause.expected !== true))) {
    Object.assign(properties, { left: show(cause.actual), right: show(cause.expected) });
  }
  if (error.failureType === "testTimeoutFailure") properties.timeout = "";
  if (notStarted) properties["not started"] = "";
  const kind = cause === error || typeof cause !== "object" ? "" : (cause.name ?? "");
  const said = errors.match(/^\w*Error\b.*/m)?.[0] ?? String(cause.message ?? cause);
  const listed = Object.entries(properties).map(([name, value]) => `<property name="${name}" value="${attribute(value)}"/>`);
  return (
    `<properties>${listed.join("")}</properties>` +
    `<failure type="${attribute(kind)}" message="${attribute(said)}">${attribute(errors || cause.stack || "")}</failure>`
  );
}

export default async function* report(events) {
  const names = []; // of the test that is being reported, and of those that hold it
  const errors = new Map(); // what each file wrote to its error stream
  const stalled = new Set(); // files in which a test awaited something that never came
  yield "<testsuite>\n";
  for await (const { type, data } of events) {
    const file = pathOf(data?.file);
    if (type === "test:stderr") errors.set(file, (errors.get(file) ?? "") + data.message);
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const error = data.details.error;
    const isFile = data.nesting === 0 && existsSync(data.name) && resolve(data.name) === resolve(file);
    const holdsTests = data.details.type === "suite" || names.length > data.nesting + 1 || isFile;
    if (holdsTests && (!error || error.failureType === "subtestsFailed")) continue;
    let result = "";
    if (data.skip || data.todo) {
      result = "<skipped/>";
    } else if (error) {
      // Node cancels the test that stalls just as it does those that come after it.
      const stalls = !holdsTests && /event loop has already resolved/.test(error.message) && !stalled.has(file);
      if (stalls) stalled.add(file);
      const notStarted = !stalls && (isFile || data.details.type === "suite" || NOT_STARTED.includes(error.failureType));
      result = failure(error, { notStarted, errors: isFile ? (errors.get(file) ?? "") : "" });
    }
    const name = isFile ? "" : names.slice(0, data.nesting + 1).join("::");
    yield `<testcase classname="${attribute(file)}" name="${attribute(name)}">${result}</testcase>\n`;
  }
  yield "</testsuite>\n";
}
