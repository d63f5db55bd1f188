// The tiles. The browser skips those out of view (see cards.css), so all can be in the page.

import { html } from "../../../formats/web/page/dom.js";
import { _ } from "../../../formats/web/page/words.js";
import { pickCards, pickedCards } from "../../store/picked.js";
import { nameOf, numberWords, statusWords } from "./catalog.js";
import { Painter, emptyFrame } from "./pictures.js";

/** @typedef {import("./catalog.js").Card} Card */

/** @param {Card} card */
function standing({ status, grundy }) {
  if (status !== "valid") return html("span", { class: `chip ${status}` }, statusWords()[status]);
  return html("span", { class: "cards-value" }, _("value {value}", { value: grundy ?? "?" }));
}

export class Gallery {
  element = html("ul", { id: "gallery", "aria-label": _("Cards") });
  /** @type {Map<number, HTMLInputElement>} */
  boxes = new Map();

  /**
   * @param {AbortSignal} life
   * @param {{open: (number: number) => void, picked: () => void}} listeners
   */
  constructor(life, listeners) {
    this.painter = new Painter(life);
    this.listeners = listeners;
  }

  /** @param {Card[]} cards */
  show(cards) {
    const focused = this.element.contains(document.activeElement) && document.activeElement?.id;
    this.painter.forget();
    this.boxes.clear();
    // Not `fill`: a census has more cards than a call can have arguments.
    const tiles = document.createDocumentFragment();
    for (const card of cards) tiles.append(this.tile(card));
    this.element.replaceChildren(tiles);
    this.showPicked();
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  showPicked() {
    const picked = new Set(pickedCards());
    for (const [number, box] of this.boxes) box.checked = picked.has(number);
  }

  /** @param {Card} card */
  pickBox(card) {
    const change = () => {
      const others = pickedCards().filter((number) => number !== card.card);
      pickCards(box.checked ? [...others, card.card] : others);
      this.listeners.picked();
    };
    const box = html("input", {
      id: `pick-${card.card}`,
      type: "checkbox",
      "aria-label": _("Pick {name}", { name: nameOf(card) }),
      change,
    });
    this.boxes.set(card.card, box);
    return box;
  }

  /** @param {Card} card */
  tile(card) {
    const frame = emptyFrame();
    const tile = html(
      "li",
      { class: "cards-tile", "data-card": card.card },
      html("label", {}, this.pickBox(card), numberWords(card.card), standing(card)),
      html(
        "button",
        { id: `card-${card.card}`, click: () => this.listeners.open(card.card) },
        frame,
        html("bdi", {}, card.title ?? card.author ?? numberWords(card.card)),
        html("bdi", { class: "soft" }, (card.title && card.author) ?? card.workshop ?? ""),
      ),
    );
    this.painter.watch(tile, frame, card.card);
    return tile;
  }
}
