/** When to draw news that the visitor did not cause: soon, but at most once for each frame. */

/** Settles when the frame that shows the last drawing has begun. */
let frame = Promise.resolve(0);

/** A drawing starts in a task of its own, just after a frame if it has had to wait for one. So it
 * is ready in time for the next frame, and never holds up the one before.
 * @param {() => void} draw @returns {() => void} cancels it */
export function waitForFrame(draw) {
  let isCancelled = false;
  function drawNow() {
    if (isCancelled) return;
    frame = new Promise(requestAnimationFrame);
    draw();
  }
  frame.then(() => setTimeout(drawNow));
  return () => {
    isCancelled = true;
  };
}
