/** Steps: a recorded run of an algorithm, forwards and back. */

import { sharingOwnCode } from "../../shared/own-code.js";

/** @type {Feature} */
export const steps = {
  name: "steps",
  tab: { title: "view.steps", order: 3, showsCode: true, isDiscreet: true },
  link: { unfolded: false, enlarged: false },
  state: { speed: 3 },
  perScene: { isPlaying: false, isRunUncovered: false },
  inShare: sharingOwnCode("steps"),
  load: () => import("./steps.js"),
};
