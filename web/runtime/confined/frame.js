/** The one script of the sandboxed frame. It starts a worker, which inherits the frame's opaque
 * origin and its policy. Visitors' code never runs here, where it could navigate or block the page. */

addEventListener("message", ({ source, data: { scripts, ...files }, ports: [port, failure] }) => {
  if (source !== parent) return;
  const script = new Blob(scripts, { type: "text/javascript" });
  // In an opaque origin, Chromium starts no module worker from a blob.
  const worker = new Worker(URL.createObjectURL(script));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    failure.postMessage(event.message);
  });
  // The worker speaks first. Sent unasked, the files may be lost in WebKit.
  const handOver = () => worker.postMessage(files, [port, ...Object.values(files)]);
  worker.addEventListener("message", handOver, { once: true });
  Object.assign(window, { worker }); // a worker that nothing refers to may be collected
});
