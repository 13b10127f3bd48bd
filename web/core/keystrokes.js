/** While a position is being typed, its verdict comes first. Anything else that the next keystroke
 * would replace, such as the tree, waits for a pause. */

/** The milliseconds after a verdict that make a pause, if no key is pressed in them. */
const PAUSE = 150;

/** Whether keys are following each other. One that comes alone holds nothing up.
 * @param {State} state */
const isTypingOn = ({ keystrokes }) => keystrokes > 1;

/** Whether a question waits for a pause. Work that is not about the position, such as marking, is
 * never interrupted. @param {State} state @param {Question} question */
export const isHeld = (state, { request, isUrgent }) =>
  isTypingOn(state) && "position" in request && !isUrgent;

/** How long a question rests once its urgent part is answered. The next keystroke would otherwise
 * find Python in the middle of a time slice. @param {State} state */
export const restOf = (state) => (isTypingOn(state) ? PAUSE : 0);

/** @param {State} state @param {boolean} awaitsVerdict */
export function pauseTimer({ keystrokes }, awaitsVerdict) {
  const timer = { key: keystrokes, delay: PAUSE, action: { keystrokes: 0 } };
  return { pause: keystrokes > 0 && !awaitsVerdict && timer };
}
