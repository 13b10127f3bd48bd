/** Growth: how each algorithm's calls grow, and a race between them. */

import { sharingOwnCode } from "../../shared/own-code.js";

/** @type {Feature} */
export const growth = {
  name: "growth",
  tab: { title: "view.growth", order: 4 },
  perScene: { race: null },
  inShare: sharingOwnCode("growth"),
  load: () => import("./growth.js"),
};
