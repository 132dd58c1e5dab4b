// Runs a reader's code with Pyodide, once. Nothing that the code does can outlast the worker.
//
// It is sent {runtime, snapshot}, and answers {snapshot} if it had none. Then it is sent {job}, and answers {started},
// any number of {variant}, {printed} and {alarm}, and at last {report} or {crashed}.

const INSTALL = `
import json, sys, types
for name, source in json.loads(modules):
    sys.modules[name] = module = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(module))
`;
const RUNNER = "import sys; sys.modules['failmap.site.editor.browser_run']";
const SIGINT = 2;

let loading;

/** Python with our modules in it. A snapshot of its memory, made before any reader's code ran, starts it much sooner. */
async function load(runtime, snapshot) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const quiet = () => {};
  // The hash seed is the one that the recorded runs had.
  const options = { indexURL: runtime, env: { PYTHONHASHSEED: "0" }, stdout: quiet, stderr: quiet };
  if (snapshot) return loadPyodide({ ...options, _loadSnapshot: snapshot });
  const [pyodide, response] = await Promise.all([
    loadPyodide({ ...options, _makeSnapshot: true }),
    fetch(new URL("editor-python.json", import.meta.url)),
  ]);
  pyodide.runPython(`modules = ${JSON.stringify(await response.text())}\n${INSTALL}`);
  postMessage({ snapshot: pyodide.makeMemorySnapshot() });
  return pyodide;
}

/** A function that has Python interrupted after so many seconds; 0 calls that off. */
function alarmFor(pyodide) {
  let deadline = Infinity;
  // Python reads this often while it runs. A shared buffer would need headers that static hosts do not send.
  pyodide.setInterruptBuffer({
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = performance.now() + 250;
      return SIGINT;
    },
    set 0(_) {},
  });
  return (seconds) => {
    deadline = seconds ? performance.now() + seconds * 1000 : Infinity;
    postMessage({ alarm: seconds });
  };
}

self.onmessage = async ({ data }) => {
  try {
    const pyodide = await (loading ??= load(data.runtime, data.snapshot));
    if (!data.job && !data.after) return;
    const runner = pyodide.runPython(RUNNER);
    postMessage({ started: true });
    const report = data.job
      ? runner.run_family(JSON.stringify(data.job), alarmFor(pyodide), (kind, text) => postMessage({ [kind]: text }))
      : runner.run(data.before, data.code, data.after, data.entry); // as the first release's editor.js asks
    postMessage({ report: JSON.parse(report) });
  } catch {
    postMessage({ crashed: true });
  }
};
