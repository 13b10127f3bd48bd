import type { Request } from "../../types.js";

declare global {
  interface State {
    /** The race that was started: one request for each lap, and how many races came before it. */
    race: { laps: Request<"race">[]; attempt: number } | null;
  }
}
