/** Sandboxed frames, seen from the page. One that has compiled the runtime is kept for the next Python. */

/** How long a frame that is used again may take to show that it is alive, in milliseconds. */
const PING_TIME = 1000;

/** The frames whose worker has been ended. @type {HTMLIFrameElement[]} */
const idleFrames = [];

/** The frame's page is given as text, because a service worker cannot serve a sandboxed frame, and
 * the site must work offline. */
export async function openFrame() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = FRAME_PAGE;
  const loaded = new Promise((done) => frame.addEventListener("load", done, { once: true }));
  document.body.append(frame);
  await loaded;
  return frame;
}

/** End the frame's worker, with any that it has started, and keep the frame.
 * @param {HTMLIFrameElement} frame */
export function releaseFrame(frame) {
  frame.contentWindow?.postMessage(null, "*");
  idleFrames.push(frame);
}

/** An idle frame, if there is one that answers. A browser may keep frames in a process of their own,
 * and does not tell the page when that process has died. */
export async function reuseFrame() {
  const frame = idleFrames.pop();
  if (!frame) return;
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(null, "*", [port2]);
  const answer = await new Promise((hear) => {
    port1.onmessage = hear;
    setTimeout(hear, PING_TIME);
  });
  port1.close();
  if (answer) return frame;
  frame.remove();
}
