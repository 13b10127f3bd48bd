/** Steps: a recorded run of an algorithm, forwards and back. */

import { sharingOwnCode } from "../../shared/own-code.js";

/** @type {Feature} */
export const steps = {
  name: "steps",
  tab: { title: "view.steps", order: 3, showsCode: true },
  link: { unfolded: false },
  state: { speed: 3 },
  perScene: { isPlaying: false },
  inShare: sharingOwnCode("steps"),
  load: () => import("./steps.js"),
};
