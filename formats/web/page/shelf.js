// The dialog in which a card is picked.

import { boardShapes, viewBoxOf } from "./board.js";
import { button, html, svg } from "./dom.js";
import { judge } from "./graph.js";
import { _ } from "./words.js";

/** @typedef {import("./graph.js").Drawing} Drawing */

/**
 * @param {Drawing[]} cards
 * @param {(card: Drawing) => void} picked
 */
export function openShelf(cards, picked) {
  const choices = cards.map((card) => {
    const click = () => {
      dialog.close();
      picked(card);
    };
    const picture = svg(
      "svg",
      { class: "board", viewBox: viewBoxOf(card), "aria-hidden": true },
      ...boardShapes(card, judge(card), {}),
    );
    return html("button", { click }, html("bdi", {}, card.title), picture);
  });
  const dialog = html(
    "dialog",
    { close: () => dialog.remove(), "aria-label": _("Pick a card") },
    html(
      "header",
      { class: "row" },
      html("h2", {}, _("Pick a card")),
      button("close", "cross", _("Close"), () => dialog.close()),
    ),
    cards.length === 0 && html("p", {}, _("There is no card yet. Draw one first!")),
    html("div", { class: "shelf" }, ...choices),
  );
  document.body.append(dialog);
  dialog.showModal();
}
