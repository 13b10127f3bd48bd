/** Keep the site for use without a network, and move to a new build only as a whole. */

import { messageSW, Workbox } from "workbox-window";
import { state, update } from "../core/state.js";

const SCRIPT = new URL("sw.js", document.baseURI).href;

/** @type {Workbox | null} */
let workbox = null;

/** Whether this site's own service worker serves the page. One further up the host may instead. */
export const isStored = () => serviceWorkers()?.controller?.scriptURL === SCRIPT;

function serviceWorkers() {
  try {
    return IS_ONE_FILE ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // a sandboxed frame throws
  }
}

/** A browser, or another site on this host, may empty the cache at any time.
 * @param {ServiceWorker | null | undefined} worker */
async function repair(worker) {
  if (!worker) return;
  const isWhole = await messageSW(worker, { type: "REPAIR" });
  if (state.offline !== "outdated") update({ offline: isWhole ? "ready" : "" });
}

export async function keepOffline() {
  if (workbox || !serviceWorkers()) return;
  workbox = new Workbox(SCRIPT);
  workbox.addEventListener("waiting", (event) => {
    if (event.wasWaitingBeforeRegister) useNewBuild();
    else update({ offline: "outdated" });
  });
  let hasBuild = isStored();
  workbox.addEventListener("controlling", () => {
    if (!isStored()) return;
    // When another tab moves to a new build, this one's files are gone, so it must follow.
    if (hasBuild || state.offline === "outdated") location.reload();
    hasBuild = true;
  });
  const registration = await workbox.register().catch((error) => console.warn(error));
  const check = () => document.hidden || repair(registration?.active);
  workbox.addEventListener("activated", check);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("offline", check);
  check();
}

export function useNewBuild() {
  workbox?.messageSkipWaiting();
}
