/** Save a table for a spreadsheet. */

import { csvFormatRows } from "d3-dsv";
import { say } from "../core/text.js";
import { download } from "../ui/widgets.js";

/** @import {Text} from "../types.js" */

/** A spreadsheet would run text that looks like a formula. @param {string} text */
const inert = (text) => (/^[-+=@\t\r]/.test(text) && !/^-\d+$/.test(text) ? `'${text}` : text);

/** @param {string} name @param {Text[][]} rows */
export function saveCsv(name, rows) {
  const text = csvFormatRows(rows.map((row) => row.map(say).map(inert)));
  // Without the byte order mark, Excel misreads Chinese headings.
  const mark = /[^ -~\n]/.test(text) ? "\ufeff" : "";
  download(name, new Blob([mark, text, "\n"], { type: "text/csv" }));
}
