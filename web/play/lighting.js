/** Light a move on the board, in the list and in the tree while it is pointed at. */

import { state, update } from "../core/state.js";

/** @import {Offer} from "../types.js" */

/** A finger cannot point without pressing, and a click leaves a focus that nobody is looking at.
 * @param {Event} event */
const isPointing = (event) =>
  event instanceof PointerEvent
    ? event.pointerType !== "touch"
    : /** @type {Element} */ (event.target).matches(":focus-visible");

/** Handlers for the pointer or the focus arriving and leaving. @param {Offer | undefined} offer */
export const lighting = (offer) => ({
  on: (/** @type {Event} */ event) =>
    offer && isPointing(event) && state.lit?.move !== offer.move && update({ lit: offer }),
  off: () => state.lit && update({ lit: null }),
});
