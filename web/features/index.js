/** The registry. A feature is a folder here, and one line below. Nothing else imports it. */

export { code } from "./code/index.js";
export { growth } from "./growth/index.js";
export { lessons } from "./lessons/index.js";
export { practice } from "./practice/index.js";
export { rules } from "./rules/index.js";
export { steps } from "./steps/index.js";
export { table } from "./table/index.js";
export { why } from "./why/index.js";
