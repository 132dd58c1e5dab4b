// Runs a reader's code with Pyodide, once. Nothing that the code does can outlast the worker.
//
// It is sent {runner, snapshot}, and answers {snapshot} if it had none. The runner has Pyodide's address as `runtime`, the
// `module` whose `run` is called, and perhaps a `zip` of more modules. Then it is sent {job}, with the `settings` for `run`
// and any `files` of a tree. It answers {started}, any number of {variant}, {printed} and {alarm}, and at last {report} or {crashed}.

const INSTALL = `
import json, sys, types
for name, source in json.loads(modules):
    sys.modules[name] = module = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(module))
`;
const [ZIP, TREE] = ["/tmp/modules.zip", "/home/pyodide/tree"];
const SIGINT = 2;

let runner, loading;

/** Pyodide's options for starting from a snapshot. By itself it cannot restore one that has outgrown its initial memory. */
function restoring(runtime, memory) {
  async function createPyodideModule(settings) {
    const module = await (await import(`${runtime}pyodide.asm.mjs`)).default(settings);
    if (memory.length > module.HEAP8.length) module._emscripten_resize_heap(memory.length);
    return module;
  }
  return { _loadSnapshot: memory, createPyodideModule };
}

/** Python with our modules in it. A snapshot of its memory, made before any reader's code ran, starts it much sooner. */
async function load({ runtime, module, zip }, snapshot) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const quiet = () => {};
  // The hash seed is the one that the recorded runs had.
  const options = { indexURL: runtime, env: { PYTHONHASHSEED: "0" }, stdout: quiet, stderr: quiet };
  const [pyodide, modules] = await Promise.all([
    loadPyodide({ ...options, ...(snapshot ? restoring(runtime, snapshot.memory) : { _makeSnapshot: true }) }),
    snapshot ? snapshot.modules : zip && fetch(zip).then((response) => response.arrayBuffer()),
  ]);
  if (modules) pyodide.FS.writeFile(ZIP, new Uint8Array(modules)); // a snapshot has no files
  if (snapshot) return pyodide;
  const ours = await (await fetch(new URL("editor-python.json", import.meta.url))).text();
  pyodide.runPython(`modules = ${JSON.stringify(ours)}\n${INSTALL}`);
  if (modules) pyodide.runPython(`sys.path.append("${ZIP}"); import ${module}; ${module}.warm_up()`);
  postMessage({ snapshot: { memory: pyodide.makeMemorySnapshot(), modules } });
  return pyodide;
}

function enterTree({ FS }, files) {
  for (const [path, content] of Object.entries(files)) {
    FS.mkdirTree(`${TREE}/${path}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${TREE}/${path}`, content);
  }
  FS.chdir(TREE);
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

self.onmessage = async ({ data: { job, ...start } }) => {
  try {
    runner ??= start.runner;
    const pyodide = await (loading ??= load(runner, start.snapshot));
    if (!job) return;
    if (job.files) enterTree(pyodide, job.files);
    const { run } = pyodide.runPython(`import sys; sys.modules["${runner.module}"]`);
    postMessage({ started: true });
    const report = run(JSON.stringify(job.settings), alarmFor(pyodide), (kind, text) => postMessage({ [kind]: text }));
    postMessage({ report: JSON.parse(report) });
  } catch {
    postMessage({ crashed: true });
  }
};
