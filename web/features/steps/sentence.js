/** Sentences with parts that stand out. */

import { html } from "lit-html";
import { language, t } from "../../core/text.js";

/** @import {Message} from "../../types.js" */

/** A sentence in which the template's backticks enclose code or a count. @param {Message} sentence */
export const withCode = ({ key, values }) =>
  CATALOGUES[language()][key]
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${t(part, values)}</code>` : t(part, values)));
