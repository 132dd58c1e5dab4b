// Loaded before tape's tests. It makes an exception fail its own test, where tape would end the whole run.
const { Test } = require(require.resolve("tape", { paths: [process.cwd()] }));

const run = Test.prototype.run;
let current;

function fail(error) {
  if (!current || current.ended) throw error;
  current.error(error);
  current.end();
}

Test.prototype.run = function () {
  current = this;
  try {
    run.call(this);
  } catch (error) {
    fail(error);
  }
};
process.on("uncaughtException", fail);
