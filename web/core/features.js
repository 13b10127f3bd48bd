/** How the core reaches the features, without naming any. Their hooks are in design.d.ts. */

/** @typedef {{[Name in keyof Hooks]-?: Extract<Hooks[Name], Function>}} Calls */

/** @param {State} state @param {keyof Hooks} hook @returns {Function[]} */
const callsOf = (state, hook) =>
  state.features.map((feature) => feature[hook]).filter((call) => typeof call === "function");

/** Call a hook on every feature that has it, and return the results.
 * @template {keyof Hooks} Name
 * @param {State} state @param {Name} hook @returns {ReturnType<Calls[Name]>[]} */
export const gather = (state, hook) => callsOf(state, hook).map((call) => call(state));

/** A value, after each feature in turn has had the chance to change it.
 * @template {keyof Hooks} Name
 * @param {State} state @param {Name} hook @param {ReturnType<Calls[Name]>} value
 * @param {unknown} [detail] @returns {ReturnType<Calls[Name]>} */
export const through = (state, hook, value, detail) =>
  callsOf(state, hook).reduce((soFar, call) => call(state, soFar, detail), value);

/** The keys of one kind that the features declare, with their first values.
 * @param {Pick<State, "features">} state @param {"link" | "state" | "perScene"} kind
 * @returns {Partial<State>} */
export const declared = ({ features }, kind) =>
  Object.assign({}, ...features.map((feature) => feature[kind]));

/** @param {State} state @param {string} name */
export const featureNamed = (state, name) => state.features.find((each) => each.name === name);

/** Every tab, in order, with the name of its feature. @param {State} state */
export const tabsOf = (state) =>
  state.features
    .flatMap(({ name, tab }) => (tab ? { name, ...tab } : []))
    .sort((a, b) => a.order - b.order);

/** Once Python has started and the position is answered, nothing urgent is left to download.
 * @param {State} state */
export const isNetworkIdle = (state) => state.python.hasStarted && state.asked.position?.done;

/** The features whose code should be fetched now. While the network is idle, all but the large ones
 * are prefetched.
 * @param {State} state */
export function featuresToLoad(state) {
  const isIdle = isNetworkIdle(state);
  return state.features.filter(
    ({ name, load, loaded, isNeeded, isLarge }) =>
      load && !loaded && (name === state.view || isNeeded?.(state) || (isIdle && !isLarge)),
  );
}

/** @param {string} name @param {Partial<Feature>} more @returns {Action} */
export const extendFeature = (name, more) => (state) => ({
  features: state.features.map((each) => (each.name === name ? { ...each, ...more } : each)),
});
