// Loaded into every node that a job starts.

// process.memoryUsage() reads /proc, which a confined job cannot, and test runners such as Vitest call it. This one
// gives the same figures from other sources, with the peak as `rss`.
const rss = () => process.resourceUsage().maxRSS * 1024;

process.memoryUsage = () => {
  const heap = require("node:v8").getHeapStatistics();
  return {
    rss: rss(),
    heapTotal: heap.total_heap_size,
    heapUsed: heap.used_heap_size,
    external: heap.external_memory,
    arrayBuffers: 0, // unknown; they are counted in `external`
  };
};
process.memoryUsage.rss = rss;

// Node 20 and 22 cancel a test that awaits a promise when nothing is left that could settle it. Node 24 waits for ever,
// unless its handler is told that the process is being ended.
if (process.env.NODE_TEST_CONTEXT && parseInt(process.versions.node) >= 24) {
  process.on("newListener", (event, listener) => {
    if (event !== "beforeExit" || listener.name !== "exitHandler") return;
    queueMicrotask(() => process.off(event, listener).once(event, () => listener(true)));
  });
}
