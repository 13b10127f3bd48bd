/** The way from an event handler to the store. Views import this, and nothing else that acts. */

/** @type {(action: Action) => void} */
let receive = () => {};

/** @param {typeof receive} receiver */
export function connect(receiver) {
  receive = receiver;
}

/** @param {Action} action */
export const dispatch = (action) => receive(action);

/** An event handler that dispatches an action. @param {Action} action */
export const act = (action) => () => dispatch(action);
