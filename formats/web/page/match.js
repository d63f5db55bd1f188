// One round of the card of cards, and the computer's play.

import { judge, nimSum, successors } from "./graph.js";

/** @typedef {{card: number, from: number, to: number}} Move */

export class Match {
  moves = /** @type {Move[]} */ ([]);

  /** @param {import("./graph.js").Drawing[]} cards each without a cycle, and with one start */
  constructor(cards) {
    this.cards = cards;
    this.verdicts = cards.map(judge);
    this.pawns = this.verdicts.map(({ sources }) => sources[0]);
  }

  /** @type {(card: number, vertex: number) => number} */
  valueAt(card, vertex) {
    return this.verdicts[card].values?.[vertex] ?? 0;
  }

  values() {
    return this.pawns.map((pawn, card) => this.valueAt(card, pawn));
  }

  /** @returns {Move[]} */
  options() {
    return this.pawns.flatMap((from, card) =>
      successors(this.cards[card], from).map((to) => ({ card, from, to })),
    );
  }

  winningMoves() {
    const sum = nimSum(this.values());
    return this.options().filter(
      ({ card, from, to }) => (this.valueAt(card, from) ^ this.valueAt(card, to)) === sum,
    );
  }

  /** @param {Move} move */
  play(move) {
    this.pawns[move.card] = move.to;
    this.moves.push(move);
  }

  /**
   * The gentle player moves at random.
   * @param {boolean} isPerfect
   * @param {() => number} [random]
   */
  computerMove(isPerfect, random = Math.random) {
    const winning = isPerfect ? this.winningMoves() : [];
    const moves = winning.length > 0 ? winning : this.options();
    return moves[Math.floor(random() * moves.length)];
  }
}
