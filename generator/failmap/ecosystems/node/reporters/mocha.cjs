// A reporter for Mocha. It also leaves out the files that Mocha's settings add to the one in FAILMAP_FILE.
const { writeFileSync } = require("node:fs");
const { resolve } = require("node:path");
const junit = require("./junit.cjs");

const { FAILMAP_REPORT, FAILMAP_FILE, FAILMAP_SECONDS } = process.env;
const exit = process.exit.bind(process);

const titles = (each) => (each.parent ? [...titles(each.parent), each.title] : []);

function keepGoing(suite) {
  suite.bail(false);
  suite.suites.forEach(keepGoing);
}

module.exports = function Reporter(runner) {
  const root = runner.suite;
  const results = new Map(); // a test that has passed can still fail, so its last result counts
  if (FAILMAP_FILE) {
    const isChosen = (each) => each.file === resolve(FAILMAP_FILE);
    [root.suites, root.tests] = [root.suites.filter(isChosen), root.tests.filter(isChosen)];
  }
  keepGoing(root);
  // Mocha's limit is short and on the clock, so a busy machine would decide results. The family's own is the least.
  const allowTime = (each) => {
    if (each.timeout() && each.timeout() < FAILMAP_SECONDS * 1000) each._timeout = FAILMAP_SECONDS * 1000;
  };
  runner.on("test", allowTime).on("hook", allowTime);
  runner.on("pass", (test) => results.set(test, results.get(test) ?? ""));
  runner.on("pending", (test) => results.set(test, junit.SKIPPED));
  runner.on("fail", (failed, error) => {
    const isTest = failed.type === "test";
    const timeout = isTest && /^timeout of \d+ms exceeded/i.test(error.message);
    const properties = { ...junit.sidesOf(error), timeout, "not started": !isTest };
    // A failure in a hook, or outside any test, is that of the suite. The root's would look like a file that did not load.
    const isRootSetUp = failed.parent === root && failed.title.startsWith('"before');
    results.set(isTest || isRootSetUp ? failed : (failed.parent ?? root), junit.failure(error, properties));
  });
  runner.on("end", () => {
    const cases = [...results].map(([each, result]) => junit.testCase(each.file ?? FAILMAP_FILE, titles(each), result));
    writeFileSync(FAILMAP_REPORT, junit.report(cases));
    exit(0); // whatever the tests have left open
  });
};
