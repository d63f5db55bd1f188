// The drawing, with its past and its future. It is kept in the browser, to survive a reload.

import { blankDrawing } from "./edits.js";
import { judge } from "./graph.js";

/** @typedef {import("./graph.js").Drawing} Drawing */

const STORAGE_KEY = "nimdeck-drawing-1";

/** @returns {Drawing} */
function recalled() {
  try {
    const drawing = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "");
    judge(drawing);
    return drawing;
  } catch {
    return blankDrawing();
  }
}

export class History {
  drawing = recalled();
  past = /** @type {Drawing[]} */ ([]);
  future = /** @type {Drawing[]} */ ([]);

  /**
   * Changes the drawing without a step to undo.
   * @param {Drawing} drawing
   */
  amend(drawing) {
    this.drawing = drawing;
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(drawing));
    } catch {
      // Some school browsers allow no storage. The page works without it.
    }
  }

  /** @param {Drawing} drawing */
  change(drawing) {
    if (JSON.stringify(drawing) === JSON.stringify(this.drawing)) return;
    this.past.push(this.drawing);
    this.future = [];
    this.amend(drawing);
  }

  /** @param {boolean} back */
  travel(back) {
    const drawing = (back ? this.past : this.future).pop();
    if (!drawing) return;
    (back ? this.future : this.past).push(this.drawing);
    this.amend(drawing);
  }
}
