// Writes the JUnit XML of our reporters. The runners' own leave out each test's file, or abbreviate the two sides of an
// assertion. This gives the sides whole, as the properties "left" and "right".
const { join, relative } = require("node:path");
const { inspect } = require("node:util");

const ONE_SIDED = ["==", "fail", "throws", "rejects", "doesNotThrow", "doesNotReject", "ifError"];

const escaped = (text) =>
  String(text)
    .replace(/[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"\t\n]/g, (character) => `&#${character.charCodeAt(0)};`);

const show = (value) => inspect(value, { depth: 20, breakLength: Infinity, compact: true, maxArrayLength: 500 });

// The two values that a failed assertion compared, if it is one of Node's or Chai's and they tell what was wrong.
exports.sidesOf = (error) => {
  const { code, operator, actual, expected } = error;
  const compares =
    code === "ERR_ASSERTION"
      ? !ONE_SIDED.includes(operator) || (operator === "==" && expected !== true)
      : error.showDiff && expected !== undefined && !/ to (be|have .*) (above|below|at least|at most) /.test(error.message);
  if (!compares) return {};
  const [left, right] = [show(actual), show(expected)];
  // A value loses its class between processes. The message then has the difference.
  return left === right && /^deep/.test(operator) ? {} : { left, right };
};

exports.SKIPPED = "<skipped/>";

// The properties are "left", "right", "timeout" and "not started".
exports.failure = ({ name = "", message = "", stack = "" }, properties) => {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined && value !== false);
  const listed = given.map(([key, value]) => `<property name="${key}" value="${escaped(value)}"/>`).join("");
  const attributes = `type="${escaped(name)}" message="${escaped(message)}"`;
  return `<properties>${listed}</properties><failure ${attributes}>${escaped(stack)}</failure>`;
};

exports.testCase = (file, names, result) => {
  const path = file ? relative(join(__dirname, "..", "tree"), file) : "";
  return `<testcase classname="${escaped(path)}" name="${escaped(names.join("::"))}">${result}</testcase>\n`;
};

exports.report = (cases) => `<testsuite>\n${cases.join("")}</testsuite>\n`;
