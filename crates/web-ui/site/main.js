// Starts the game. All else is in the WebAssembly module.
import init, { records, start } from "./sweepstack.js";

Object.assign(globalThis, { sweepstack: { records: () => JSON.parse(records()) } });

/** @param {string} name */
async function font(name) {
  const response = await fetch(new URL(`${name}.ttf`, import.meta.url));
  if (!response.ok) {
    throw new Error(`the ${name} font is missing`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

try {
  const [, ...fonts] = await Promise.all([init(), font("text"), font("icons"), font("fallback")]);
  await start(new URL("worker.js", import.meta.url).href, ...fonts);
  performance.mark("first-screen");
} catch (cause) {
  const isTooOld = cause instanceof WebAssembly.CompileError;
  const advice = isTooOld ? " It needs a browser with WebAssembly SIMD." : "";
  document.getElementById("status")?.replaceChildren(`Sweepstack cannot start: ${String(cause)}.${advice}`);
}

// A site without HTTPS, or a browser that refuses storage, still plays while it is online.
if ("serviceWorker" in navigator) {
  await navigator.serviceWorker.register("service-worker.js").catch(() => null);
}
