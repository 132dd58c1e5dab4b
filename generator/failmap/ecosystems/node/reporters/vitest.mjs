// A reporter for Vitest.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const junit = createRequire(import.meta.url)("./junit.cjs");

function failure(error, isTest) {
  const compares = /to (\w+ )?equal|Object\.is|Snapshot|Expected values/.test(error.message) && error.showDiff !== false;
  const sides = compares && typeof error.actual === "string" ? { left: error.actual, right: error.expected } : {};
  const timeout = /^Test timed out/.test(error.message);
  return junit.failure(error, { ...sides, timeout, "not started": !isTest || /^Hook timed out/.test(error.message) });
}

function* cases(task, file, names) {
  for (const inner of task.tasks ?? []) yield* cases(inner, file, [...names, inner.name]);
  const { state, errors, error = errors?.[0] } = task.result ?? {};
  if (state === "fail" && error) yield junit.testCase(file, names, failure(error, !task.tasks));
  else if (!task.tasks) yield junit.testCase(file, names, state === "pass" ? "" : junit.SKIPPED);
}

export default class Reporter {
  // Until Vitest 3.
  onFinished(files = [], errors = []) {
    const all = files.flatMap((file) => [...cases(file, file.filepath, [])]);
    if (all.length) writeFileSync(process.env.FAILMAP_REPORT, junit.report(all));
    else console.error(errors[0] ?? "Error: Vitest found no tests");
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(modules.map((module) => module.task), errors);
  }
}
