// Writes drawings as lines of a class list. Reading them is the engine's work.

import { _ } from "../../../formats/web/page/words.js";
import { LIST_FILE } from "../../store/classes.js";
import { hasFinding, previewText } from "./preview.js";

/** @typedef {[string, string]} Arrow */
/** @typedef {{author: string, title: string, arrows: Arrow[]}} Drawing */

/**
 * @param {import("./preview.js").Entry} entry
 * @returns {Drawing}
 */
export function drawingOf(entry) {
  return { author: entry.author ?? "", title: entry.title ?? "", arrows: entry.arrows ?? [] };
}

/** @param {Drawing} drawing */
export function lineOf({ author, title, arrows }) {
  return _("{name}: {arrows}", {
    name: title === "" ? author : `${author} (${title})`,
    arrows: arrows.map(([from, to]) => `${from}>${to}`).join(" "),
  }).replaceAll("\u00a0", " ");
}

/**
 * A spreadsheet's columns as plain lines, so that more can be typed or tapped below them.
 * @param {string} table
 * @returns {Promise<string | undefined>} nothing, unless the lines read back as the table does
 */
export async function linesOfTable(table) {
  const entries = await previewText(LIST_FILE, table);
  const isWhole = entries.every((entry) => entry.graph !== null || hasFinding(entry, "no-drawing"));
  if (entries.length === 0 || !isWhole) return undefined;
  const drawings = entries.map(drawingOf);
  const lines = drawings.map(lineOf).join("\n");
  const readBack = (await previewText(LIST_FILE, lines)).map(drawingOf);
  return JSON.stringify(readBack) === JSON.stringify(drawings) ? lines : undefined;
}
