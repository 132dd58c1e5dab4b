// A reporter for `node --test`.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import junit from "./junit.cjs";

const NOT_STARTED = ["hookFailed", "cancelledByParent"];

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
  const sides = cause.code === "ERR_ASSERTION" ? junit.sidesOf(cause) : cause.printed;
  const name = cause === error || typeof cause !== "object" ? "" : cause.name;
  const message = errors.match(/^\w*Error\b.*/m)?.[0] ?? String(cause.message ?? cause);
  const timeout = error.failureType === "testTimeoutFailure";
  return junit.failure({ name, message, stack: errors || cause.stack }, { ...sides, timeout, "not started": notStarted });
}

export default async function* report(events) {
  const cases = [];
  const names = []; // of the test that is being reported, and of those that hold it
  const errors = new Map(); // what each file wrote to its error stream
  const stalled = new Set(); // files in which a test awaited something that never came
  for await (const { type, data } of events) {
    const file = data?.file?.startsWith("file:") ? fileURLToPath(data.file) : resolve(data?.file ?? "");
    if (type === "test:stderr") errors.set(file, (errors.get(file) ?? "") + data.message);
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const error = data.details.error;
    const isFile = data.nesting === 0 && existsSync(data.name) && resolve(data.name) === file;
    const holdsTests = data.details.type === "suite" || names.length > data.nesting + 1 || isFile;
    if (holdsTests && (!error || error.failureType === "subtestsFailed")) continue;
    let result = "";
    if (data.skip || data.todo) {
      result = junit.SKIPPED;
    } else if (error) {
      // Node cancels the test that stalls just as it does those that come after it.
      const stalls = !holdsTests && /event loop has already resolved/.test(error.message) && !stalled.has(file);
      if (stalls) stalled.add(file);
      const notStarted = !stalls && (isFile || data.details.type === "suite" || NOT_STARTED.includes(error.failureType));
      result = failure(error, { notStarted, errors: isFile ? (errors.get(file) ?? "") : "" });
    }
    cases.push(junit.testCase(file, isFile ? [] : names.slice(0, data.nesting + 1), result));
  }
  yield junit.report(cases);
}
