/** The frame around the game: header, tabs, status line and dialogs. */

import { DIALOGS, syncDialog } from "./dialogs.js";
import { listenForKeys } from "./keys.js";
import { openPanel, openTab } from "./stage.js";

const NOTICE_TIME = 6000; // milliseconds

/** @type {Feature} */
export const shell = {
  name: "shell",
  follow: (state) => (openTab(state) ? undefined : { view: "tree" }),
  questions: (state) => openPanel(state)?.questions?.(state) ?? {},
  timers: ({ notice }) => ({
    notice: notice ? { key: notice, delay: NOTICE_TIME, action: { notice: null } } : null,
  }),
  dialogs: DIALOGS,
  afterDraw: syncDialog,
  listen: listenForKeys,
};
