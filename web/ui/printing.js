/** The page on paper. */

/** What A4 and Letter both hold, in pixels. */
export const PAPER = { width: 690, height: 880 };

/** The browser lays the page out as soon as `tell` returns, so it must draw at once.
 * @param {(isPrinting: boolean) => void} tell */
export function watchPrinting(tell) {
  addEventListener("beforeprint", () => tell(true));
  addEventListener("afterprint", () => tell(false));
  matchMedia("print").addEventListener("change", ({ matches }) => tell(matches));
}
