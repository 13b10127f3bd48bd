/** The two charts: a sequence of values, and calls against size. */

import { scaleLinear } from "d3-scale";
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { figure, say, t } from "../core/text.js";

/** @import {Growth, Plot, Point, Series} from "../types.js" */
/** @typedef {import("d3-scale").ScaleLinear<number, number>} Scale */

const [WIDEST, LEFT, RIGHT, TOP, BOTTOM] = [860, 62, 16, 22, 44];
const MARKERS = [
  "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "M-4-4l8 8m0-8l-8 8",
  "M-3.2-3.2h6.4v6.4h-6.4z",
  "M0-4.2l4 7h-8z",
  "M0-4.5l4.5 4.5l-4.5 4.5l-4.5-4.5z",
];

/** A chart is drawn as wide as it is shown, so that its text is as large as the page's.
 * @param {State["screen"]} screen */
const widthOn = ({ panelWidth, textScale }) => Math.min(panelWidth / textScale - 32, WIDEST);

/** @param {Scale} x */
const widthOf = (x) => x.range()[1] + RIGHT;

/** @param {number} right @param {number} top @param {number} width @param {number} height
 * @returns {[Scale, Scale]} */
const scales = (right, top, width, height) => [
  scaleLinear([0, right], [LEFT, width - RIGHT]),
  scaleLinear([0, Math.max(top, 1)], [height - BOTTOM, TOP]),
];

/** @param {Scale} scale @param {number} count */
const wholeTicks = (scale, count) => scale.ticks(count).filter(Number.isInteger);

/** @param {Scale} x @param {Scale} y @param {[string, string]} titles @param {(value: number) => unknown} yTick */
function axes(x, y, [xTitle, yTitle], yTick) {
  const [[bottom, top], width] = [y.range(), widthOf(x)];
  return svg`${wholeTicks(y, 7).map(
    (value) => svg`<path class="rule" d="M${LEFT} ${y(value)}H${width - RIGHT}"></path>
      <text class="tick end" x=${LEFT - 8} y=${y(value)}>${yTick(value)}</text>`,
  )}
    ${wholeTicks(x, width / 80).map((value) => svg`<text class="tick" x=${x(value)} y=${bottom + 15}>${figure(value)}</text>`)}
    <text x=${width / 2 + 8} y=${bottom + 34}>${xTitle}</text>
    <text transform="translate(10 ${(top + bottom) / 2}) rotate(-90)">${yTitle}</text>`;
}

/** @param {Scale} x @param {Scale} y @param {number} at @param {string} text */
const marker = (x, y, at, text) =>
  svg`<path class="marker" d="M${x(at)} ${y.range()[0]}V${TOP}"></path>
    <text class=${x(at) > widthOf(x) / 2 ? "end" : "start"} x=${x(at) + (x(at) > widthOf(x) / 2 ? -6 : 6)} y=${TOP - 12}>${text}</text>`;

/** @param {string} name @param {number} width @param {number} height @param {unknown} content */
const chart = (name, width, height, content) =>
  html`<svg class="chart" viewBox="0 0 ${width} ${height}" role="img" aria-label=${name}>${content}</svg>`;

/** @param {State["screen"]} screen @param {Plot} plot */
export function sequencePlot(screen, { title, values, ...plot }) {
  const [width, height] = [widthOn(screen), 240];
  const [x, y] = scales(values.length - 1, Math.max(...values), width, height);
  const dots = () =>
    values.map((value, size) => `M${x(size).toFixed(1)} ${y(value).toFixed(1)}h0`).join("");
  return chart(
    say(title),
    width,
    height,
    svg`${axes(x, y, [say(plot.x), say(plot.y)], String)}
      <path class="dots" stroke-width=${values.length > 400 ? 2 : 6} d=${guard([values, width], dots)}></path>
      ${plot.marker ? marker(x, y, plot.marker.at, say(plot.marker.text)) : nothing}`,
  );
}

/** A series' line and marker, for a legend. @param {number} index */
export const seriesKey = (index) =>
  html`<svg class="key series-${index}" viewBox="-16 -7 32 14" aria-hidden="true">
    <path class="curve" d="M-16 0H16"></path><path class="point" d=${MARKERS[index]}></path>
  </svg>`;

/** @param {State["screen"]} screen @param {Growth} growth @param {Series[]} series */
export function growthPlot(screen, { sizeLabel, current }, series) {
  const width = widthOn(screen);
  const height = Math.min(340 / screen.textScale, width * 0.8);
  const points = series.flatMap((each) => [...each.points, ...each.bounds]);
  const top = Math.ceil(Math.max(0, ...points.map(({ log }) => log)));
  const [x, y] = scales(Math.max(10, ...points.map(({ size }) => size)), top, width, height);
  const line = (/** @type {Point[]} */ run) =>
    run.map(({ size, log }, i) => `${i ? "L" : "M"}${x(size)} ${y(log)}`).join("");
  const power = (/** @type {number} */ exponent) =>
    exponent ? svg`10<tspan dy="-5" class="power">${exponent}</tspan>` : "1";
  return chart(
    t("growth.chart"),
    width,
    height,
    svg`${axes(x, y, [say(sizeLabel), t("growth.axis")], power)}
      ${current && current <= x.domain()[1] ? marker(x, y, current, t("growth.here")) : nothing}
      ${series.map(
        (each, index) => svg`<g class="series-${index}">
          <path class="curve bound" d=${line(each.bounds)}></path>
          <path class="curve" d=${line(each.points)}></path>
          ${each.points.map(
            ({
              size,
              log,
              text,
            }) => svg`<path class="point" d=${MARKERS[index]} transform="translate(${x(size)} ${y(log)})">
              <title>${say(each.title)}, n = ${size}: ${text}</title>
            </path>`,
          )}
        </g>`,
      )}`,
  );
}
