/** Draws a table's cells. A strip has one range, which is wrapped into rows, and a map has two.
 * A cell's place is its index in reading order. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { dispatch } from "../../core/dispatch.js";
import { language, say, t } from "../../core/text.js";
import { PAPER } from "../../ui/printing.js";

/** @import {Grid} from "../../types.js" */

/** A map that is wider or taller than this drops its numbers, so that its shape can be seen. */
const MOST_NUMBERED = 40;
const DIGIT = 7; // its width in pixels, in the smallest type
/** @type {Record<string, {word: string, style: string, key: string}>} */
export const KINDS = {
  w: { word: "win", style: "won", key: "table.won" },
  l: { word: "loss", style: "lost", key: "table.lost" },
  d: { word: "draw", style: "drawn", key: "legend.draw" },
  c: { word: "cost", style: "costed", key: "" },
  "?": { word: "", style: "unsolved", key: "table.unsolved" },
};
export const MEASURES = { grundy: "table.grundy", score: "table.score", cost: "table.cost" };

/** Marks a cell where the formula is wrong. */
export const wrongMark = html`<span class="wrong"></span>`;

/** @param {Grid} grid */
export const sizeOf = ({ axes }) => axes.reduce((size, { count }) => size * count, 1);

/** Whether the cells show colours alone. Costs have none. @param {Grid} grid */
export const isFine = ({ axes, measure }) =>
  axes.length > 1 && measure !== "cost" && axes.some(({ count }) => count > MOST_NUMBERED);

/** One number from each range. @param {Grid} grid @param {number} place */
export function pointAt({ axes }, place) {
  const steps = axes[1] ? [Math.floor(place / axes[1].count), place % axes[1].count] : [place];
  return axes.map(({ low }, i) => BigInt(low) + BigInt(steps[i]));
}

/** @param {Grid} grid @param {number} place */
export const positionAt = (grid, place) =>
  grid.pieces[0] +
  pointAt(grid, place)
    .map((number, i) => number + grid.pieces[i + 1])
    .join("");

/** A function from a place to all that its cell says, in words.
 * @param {Grid} grid @param {Set<number>} wrong */
function describer(grid, wrong) {
  const words = Object.fromEntries(Object.entries(KINDS).map(([id, { key }]) => [id, t(key)]));
  const [separator, measure] = [t("list.separator"), t(grid.measure ? MEASURES[grid.measure] : "")];
  const notes = new Map([
    ...grid.exceptions.map((place) => /** @type {const} */ ([place, t("table.exception")])),
    ...grid.footnoted.map((place) => /** @type {const} */ ([place, say(grid.footnote)])),
  ]);
  return (/** @type {number} */ place) => {
    const figure = grid.figures[place] && `${measure} ${grid.figures[place]}`;
    const facts = [words[grid.outcomes[place] ?? "?"], figure, notes.get(place)];
    if (wrong.has(place)) facts.push(t("table.formula_mark"));
    return `${positionAt(grid, place)}: ${facts.filter(Boolean).join(separator)}`;
  };
}

/** The cell that is pointed at, or else the position's own, in words.
 * @param {Grid} grid @param {number | null} cursor @param {number[]} [wrong] */
export function readout(grid, cursor, wrong) {
  const place = cursor ?? grid.current;
  return place === null ? t("table.hint") : describer(grid, new Set(wrong))(place);
}

/** A strip's rows start at multiples of the width, so that a column is a remainder.
 * @param {Grid} grid @param {number} width */
function layOut(grid, width) {
  const [first, second] = grid.axes.map(({ low }) => BigInt(low));
  const isMap = grid.axes.length > 1;
  const gap = isMap ? 0 : (Number(first % BigInt(width)) + width) % width;
  const rows = Array.from({ length: Math.ceil((gap + sizeOf(grid)) / width) }, (_, y) =>
    isMap ? first + BigInt(y) : first + BigInt(y * width - gap),
  );
  const columns = Array.from({ length: width }, (_, x) => (second ?? 0n) + BigInt(x));
  return { gap, rows, columns, isMap };
}

/** A cell near the top of a strip, to show how its headings add up.
 * @param {bigint[]} rows @param {bigint[]} columns */
function exampleOf(rows, columns) {
  const [row, column] = [rows[1] ?? rows[0], columns[3] ?? columns.at(-1)];
  return { row: `${row}`, column: `${column}`, sum: `${row + column}` };
}

/** @param {Iterable<unknown>} items */
const longest = (items) => Math.max(0, ...Array.from(items, (each) => `${each}`.length));

/** The width in pixels below which a cell cannot be made out. On paper none is pointed at.
 * @param {Grid} grid @param {number} digits @param {boolean} isPaper */
function legibleWidth(grid, digits, isPaper) {
  if (isFine(grid)) return isPaper ? 3 : 8;
  return Math.max(18, digits * DIGIT + 6);
}

/** Scroll the grid alone, and not the page, to a cell that is out of sight. @param {number} place */
export function bringIntoView(place) {
  const cell = document.getElementById(`cell-${place}`);
  const frame = cell?.closest("#cells");
  if (!cell || !frame) return;
  const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right) {
    frame.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    frame.scrollTop += inner.top - outer.top - outer.height / 2;
  }
}

/** @param {Grid} grid @param {number} width @param {boolean} isPaper @param {number | null} cursor
 * @param {(place: number) => void} open @param {number[]} [wrong] where the formula is wrong */
export function gridView(grid, width, isPaper, cursor, open, wrong) {
  const size = sizeOf(grid);
  const { gap, rows, columns, isMap } = layOut(grid, width);
  const point = (/** @type {number | null} */ place) =>
    place === cursor || dispatch({ cursor: place });
  const figures = isFine(grid) ? [] : grid.figures;
  const marked = new Set(wrong);
  const describe = describer(grid, marked);
  const [exceptions, footnoted] = [new Set(grid.exceptions), new Set(grid.footnoted)];
  const [side, digits] = [longest([rows[0], rows.at(-1)]), longest(new Set(figures))];
  const legible = legibleWidth(grid, digits, isPaper);
  // Paper does not scroll, so the columns that it has no room for follow below, in further bands.
  const fitting = Math.max(1, Math.floor((PAPER.width - (side + 3) * DIGIT) / legible));
  const band = isPaper ? Math.min(fitting, width) : width;
  const bandStarts = Array.from({ length: Math.ceil(width / band) }, (_, index) => index * band);

  /** @param {number} place */
  function cellView(place) {
    if (place < 0 || place >= size) return html`<div role="gridcell" class="outside"></div>`;
    const marks = [
      KINDS[grid.outcomes[place]]?.style,
      exceptions.has(place) && "exception",
      footnoted.has(place) && "footnoted",
      place === cursor && "cursor",
    ];
    return html`<div
      role="gridcell"
      id="cell-${place}"
      class=${marks.filter(Boolean).join(" ")}
      aria-label=${describe(place)}
      aria-current=${place === grid.current || nothing}
    >${figures[place]?.replace("-", "−")}${marked.has(place) ? wrongMark : nothing}</div>`;
  }

  /** Only every few numbers are written where there is no room for all.
   * @param {string} role @param {bigint} number @param {number} every */
  const headView = (role, number, every) =>
    html`<div role=${role}><span class=${number % BigInt(every) ? "unseen" : ""}>${number}</span></div>`;
  const spanned = (longest([columns[0], columns.at(-1)]) * DIGIT + 4) / legible;
  const everyColumn = spanned <= 1 ? 1 : 5 * Math.ceil(spanned / 5);
  const everyRow = isMap && rows.length > MOST_NUMBERED ? 5 : 1;
  /** @param {bigint} number @param {number} y @param {number} start */
  function rowView(number, y, start) {
    const first = y * width - gap;
    const own = cursor !== null && cursor >= first && cursor < first + width && cursor;
    return guard(
      [grid, width, band, own, wrong, language()],
      () =>
        html`<div role="row">${headView("rowheader", number, everyRow)}${columns.slice(start, start + band).map((_, x) => cellView(first + start + x))}</div>`,
    );
  }

  /** @param {Event} event */
  function placeOf(event) {
    const { id } = /** @type {Element} */ (event.target);
    return id.startsWith("cell-") ? Number(id.slice("cell-".length)) : null;
  }
  /** @param {MouseEvent} event */
  function onClick(event) {
    const place = placeOf(event);
    if (place !== null) open(place);
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const place = cursor ?? grid.current ?? 0;
    const column = (place + gap) % width;
    const within = (/** @type {number} */ to) => Math.min(Math.max(to, 0), size - 1);
    const next = {
      ArrowLeft: isMap && column === 0 ? place : place - 1,
      ArrowRight: isMap && column === width - 1 ? place : place + 1,
      ArrowUp: place - width,
      ArrowDown: place + width,
      Home: event.ctrlKey ? 0 : within(place - column),
      End: within(event.ctrlKey ? size : place - column + width - 1),
    }[event.key];
    if (event.altKey || event.metaKey) return;
    if (next !== undefined) {
      const reached = next === within(next) ? next : place;
      point(reached);
      document
        .getElementById(`cell-${reached}`)
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (event.key === "Enter" || event.key === " ") open(place);
    else return;
    event.preventDefault();
  }

  const [down, across] = grid.axes.map(({ label }) => say(label));
  /** @param {number} start */
  const bandView = (start) =>
    html`<div role="row" class="heads">
        <div role="columnheader">${isMap ? html`<span class="unseen">${down}</span>` : "+"}</div>
        ${columns.slice(start, start + band).map((number) => headView("columnheader", number, everyColumn))}
      </div>
      ${rows.map((number, y) => rowView(number, y, start))}`;

  const sizes = {
    columns: band,
    rows: isMap ? rows.length + 1 : 1,
    side,
    digits,
    legible: `${legible}px`,
  };
  return html`<figure class="sheet ${isFine(grid) ? "fine" : ""} ${everyRow > 1 ? "tall" : ""}"
    .style=${Object.entries(sizes)
      .map(([name, value]) => `--${name}:${value}`)
      .join(";")}>
    <figcaption>${isMap ? t("table.map", { down, across }) : t("table.strip", { axis: down, ...exampleOf(rows, columns) })}</figcaption>
    <div
      id="cells" role="grid" tabindex="0" aria-label=${t("table.name")}
      aria-activedescendant="cell-${cursor ?? grid.current ?? 0}"
      @click=${onClick} @keydown=${onKey}
      @pointermove=${(/** @type {Event} */ event) => point(placeOf(event))}
      @pointerleave=${() => point(null)} @blur=${() => point(null)}
    >
      ${bandStarts.map(bandView)}
    </div>
  </figure>`;
}
