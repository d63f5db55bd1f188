// Adds the drawing on the screen to the current class.

import { toGraphml } from "../../../formats/web/page/files.js";
import { _ } from "../../../formats/web/page/words.js";
import { addFiles, className, currentClass } from "../../store/classes.js";
import { ask } from "../../ui/widgets.js";

/**
 * @param {import("../../../formats/web/page/graph.js").Drawing} drawing
 * @returns {Promise<string>} what to tell the child
 */
export async function handIn(drawing) {
  const name = drawing.author.trim();
  if (drawing.arcs.length === 0) return _("Draw at least one arrow first.");
  if (!name) {
    document.getElementById("author")?.focus();
    return _("Write your name or your team first.");
  }
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? ["nimdeck"];
  const path = `${[...words.join("-")].slice(0, 60).join("")}.graphml`;
  const isTaken = currentClass().files.some((file) => file.path === path);
  const question = _("The class already has a drawing by {name}. Replace it?", { name });
  if (isTaken && !(await ask(question, _("Replace")))) return "";
  await addFiles([{ path, blob: new Blob([toGraphml(drawing)]) }]);
  return _("The drawing by {name} is now in the class “{className}”.", {
    name,
    className: className(),
  });
}
