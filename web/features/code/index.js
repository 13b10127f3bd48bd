/** Your code: a problem, the visitor's solution to it, and the checker's report. */

import { message } from "../../core/text.js";
import { awaitedView } from "../../ui/awaited.js";

/** @type {Feature} */
export const code = {
  name: "code",
  tab: { title: "view.code", order: 5, isDiscreet: true, needsNoPosition: true, showsCode: true },
  state: { check: null, marking: null, isDragging: false, workedLanguage: "" },
  menuLine: () => ["problems", message("ui.problems")],
  dialogs: { problems: (state) => awaitedView(state, "code") },
  showsEditor: ({ view }) => view === "code",
  isNeeded: ({ dialog }) => dialog === "problems",
  load: () => import("./code.js"),
};
