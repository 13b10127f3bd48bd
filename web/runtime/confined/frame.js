/**
 * The one script of the sandboxed frame. It starts workers, which inherit the frame's opaque origin
 * and its policy. Visitors' code never runs here, where it could navigate or block the page. So the
 * frame can keep the compiled runtime for one worker after another.
 */

/** @typedef {{scripts: BlobPart[], wasm: ArrayBuffer, core: ArrayBuffer, wheel: ArrayBuffer}} Runtime */

/** @type {ReturnType<typeof prepare>} */
let prepared;
/** @type {Worker | undefined} */
let worker;

/** @param {Runtime} runtime */
async function prepare({ scripts, wasm, core, wheel }) {
  const script = new Blob(scripts, { type: "text/javascript" });
  return { script, files: { module: await WebAssembly.compile(wasm), core, wheel } };
}

/** @param {MessagePort} port for the worker to talk to the page @param {MessagePort} failure */
async function startWorker(port, failure) {
  const { script, files } = await prepared;
  // Each worker has an address of its own, since a visitor's code could revoke it.
  const address = URL.createObjectURL(script);
  // In an opaque origin, Chromium starts no module worker from a blob.
  const started = new Worker(address);
  worker = started;
  started.addEventListener("error", (event) => {
    event.preventDefault();
    failure.postMessage(event.message);
  });
  // The worker speaks first. Sent unasked, the files may be lost in WebKit.
  await new Promise((hear) => started.addEventListener("message", hear, { once: true }));
  URL.revokeObjectURL(address);
  started.postMessage(files, [port]);
}

// Every message from the page ends the current worker. With two ports it starts another, and with one
// it only asks whether this frame is alive.
addEventListener("message", ({ source, data: runtime, ports: [port, failure] }) => {
  if (source !== parent) return;
  worker?.terminate();
  if (runtime) prepared = prepare(runtime);
  if (failure) startWorker(port, failure).catch((error) => failure.postMessage(String(error)));
  else port?.postMessage("alive");
});
