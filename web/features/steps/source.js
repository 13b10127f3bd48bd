/** The code that is being run, with its current line marked. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { t } from "../../core/text.js";
import { coloured } from "../../shared/colours.js";

/** @import {Moment} from "../../types.js" */

/** @param {Pick<Moment, "source" | "line" | "lastLine" | "failedLine">} frame */
export function sourceView({ source, line = 0, lastLine = 0, failedLine }) {
  /** @param {[text: string, kind: string][]} pieces @param {number} index */
  const lineView = (pieces, index) => {
    const number = index + 1;
    const look = number === failedLine ? "failed" : number >= line && number <= lastLine && "now";
    const indent = (pieces[0]?.[0] ?? "").search(/[^ ]|$/); // a long line wraps under its own start
    const content = () => pieces.map(([text, kind]) => html`<span class=${kind}>${text}</span>`);
    return html`<li class=${look || ""} style="--indent: ${indent + 4}ch" aria-current=${number === line ? "step" : nothing}>${guard([source], content)}</li>`;
  };
  return html`<ol class="source" tabindex="0" aria-label=${t("steps.source")} translate="no">
    ${guard([source, line, lastLine, failedLine], () => coloured(source).map(lineView))}
  </ol>`;
}

/** Only the pane scrolls: scrollIntoView would move the page, and any page that embeds it. */
export function showCurrentLine() {
  const marked = document.querySelector(".source [aria-current]");
  const pane = marked?.parentElement;
  if (!(marked instanceof HTMLElement) || !pane) return;
  const bottom = marked.offsetTop + 2 * marked.offsetHeight - pane.clientHeight;
  pane.scrollTop = Math.min(
    Math.max(pane.scrollTop, bottom),
    marked.offsetTop - marked.offsetHeight,
  );
}
