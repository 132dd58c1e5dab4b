// Loaded into every node that a job starts. process.memoryUsage() reads /proc, which a confined job cannot, and test
// runners such as Vitest call it. This one gives the same figures from other sources, with the peak as `rss`.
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
