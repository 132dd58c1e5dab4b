// Running a reader's code, in a new worker each time.

const GRACE = 8; // seconds past Python's own alarm, after which code that ignores it is killed
const UNAVAILABLE = "Python could not be loaded. Check your connection, then run again.";
const CRASHED = "Python crashed, perhaps from deep recursion or lack of memory. Run again to restart it.";
const KILLED = "Stopped, because the time ran out. The code may have an endless loop.";

// A worker made from a blob inherits the page's content security policy. One made from a file would have none.
const script = `import ${JSON.stringify(new URL("editor-worker.js", import.meta.url).href)};`;
const scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
let snapshot = null;
let spare = null; // a worker that has run nothing yet

export const isLoaded = () => Boolean(snapshot);

function startWorker(runner) {
  const worker = new Worker(scriptUrl, { type: "module" });
  worker.postMessage({ runner, snapshot });
  return worker;
}

function prepareSpare(runner) {
  const worker = (spare = startWorker(runner));
  worker.onmessage = worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    spare = null;
  };
}

/**
 * Resolves to a report, whatever happens: that of the runner's `run`, or else {stopped, id, printed}.
 * editor-worker.js describes `runner` and `job`, which may be a promise so that Python can load meanwhile. `signal` stops the run.
 * `onProgress` is called with nothing as the run and each variant starts, and with each piece of its output.
 */
export function execute(runner, job, signal, onProgress) {
  const worker = spare ?? startWorker(runner);
  spare = null;
  return new Promise((resolve) => {
    let timer, id;
    let started = false;
    let printed = "";
    const finish = (report) => {
      clearTimeout(timer);
      signal.onabort = worker.onmessage = worker.onerror = null;
      worker.terminate();
      if (started) prepareSpare(runner);
      resolve(report);
    };
    const stop = (why) => finish({ stopped: why, id, printed });
    const killAfter = (seconds) => {
      clearTimeout(timer);
      timer = setTimeout(stop, (seconds + GRACE) * 1000, KILLED);
    };
    signal.onabort = () => stop("Stopped.");
    worker.onerror = (event) => {
      event.preventDefault();
      stop(started ? CRASHED : UNAVAILABLE);
    };
    worker.onmessage = ({ data }) => {
      if (!started) {
        if (data.snapshot) return void (snapshot = data.snapshot);
        if (!data.started) return stop(UNAVAILABLE);
        started = true;
        killAfter(GRACE);
        onProgress();
      } else if (data?.report) finish(data.report);
      else if (data?.crashed) stop(CRASHED);
      else if (data?.variant) {
        [id, printed] = [data.variant, ""];
        onProgress();
      } else if (data?.printed) {
        printed += data.printed;
        onProgress(data.printed);
      } else if (data?.alarm >= 0) killAfter(data.alarm);
    };
    Promise.resolve(job).then((ready) => worker.postMessage({ job: ready }));
  });
}
