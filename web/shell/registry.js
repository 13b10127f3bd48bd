/** Everything that the page is made of. */

import * as features from "../features/index.js";
import { play } from "../play/index.js";
import { editor, programs } from "../shared/index.js";
import { tree } from "../tree/index.js";
import { shell } from "./index.js";

/** Questions go to Python in this order, so the verdict's comes first. @type {Feature[]} */
export const FEATURES = [play, shell, tree, programs, editor, ...Object.values(features)];
