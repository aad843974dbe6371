// Runs jobs. The page sends its own compiled module first, so the two are never of different versions.
import { initSync, runJob } from "./sweepstack.js";

/** @param {MessageEvent<WebAssembly.Module | [number, Uint8Array]>} event */
function receive({ data }) {
  if (Array.isArray(data)) {
    postMessage(runJob(data[0], data[1]));
  } else {
    initSync({ module: data });
  }
}

addEventListener("message", receive);
