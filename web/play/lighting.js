/** Light a move on the board, in the list and in the tree while it is pointed at. */

import { dispatch } from "../core/dispatch.js";

/** @import {Offer} from "../types.js" */

/** A finger cannot point without pressing, and a click leaves a focus that nobody is looking at.
 * @param {Event} event */
const isPointing = (event) =>
  event instanceof PointerEvent
    ? event.pointerType !== "touch"
    : /** @type {Element} */ (event.target).matches(":focus-visible");

/** Handlers for the pointer or the focus arriving and leaving.
 * @param {State} state @param {Offer | undefined} offer */
export const lighting = ({ lit }, offer) => ({
  on: (/** @type {Event} */ event) =>
    offer && isPointing(event) && lit?.move !== offer.move && dispatch({ lit: offer }),
  off: () => lit && dispatch({ lit: null }),
});
