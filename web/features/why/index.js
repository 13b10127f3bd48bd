/** Why: the reason for the verdict. */

/** @type {Feature} */
export const why = {
  name: "why",
  tab: { title: "view.why", order: 2 },
  load: () => import("./why.js"),
};
