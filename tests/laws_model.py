"""What the classes of laws.py hand in, and what a catalog should then hold."""

import re
import shutil
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

TEAMS = ["Renard", "Hibou", "Loutre", "Castor", "Lynx", "Colibri"]


def new_name(random, stems=TEAMS):
    return random.choice(stems) + "".join(random.choices("bcdfghjklmnpqrstvwxz", k=9))


def is_named(name, content):
    """By its end alone, since the search index leaves out the start that words share."""
    return name[-7:].encode() in content.lower()


@dataclass(frozen=True)
class Drawing:
    """A child's attempt, or with no child and no arcs the reduction of one."""

    child: str
    arcs: tuple
    parent: "Drawing" = None

    @staticmethod
    def new(random, child):
        names = [f"S{random.randrange(10**6)}", *"BCDE"[: random.randint(1, 4)]]
        arcs = [(a, b) for i, a in enumerate(names) for b in names[i + 1 :]]
        chain = set(zip(names, names[1:]))
        kept = [arc for arc in arcs if arc in chain or random.random() < 0.5]
        return Drawing(child, tuple(kept))

    def typed(self, arrow, gap):
        return gap.join(a + arrow + b for a, b in self.arcs)

    def dot(self, spaces=1):
        arcs = self.typed(" " * spaces + "->", "; ")
        return f'digraph {{ label="Dessin"; author="{self.child}"; {arcs} }}\n'


class Class:
    """A folder of DOT files, a class list or a table, as its name ends."""

    def __init__(self, path):
        self.path = Path(path)
        self.handed_in = {}  # child to drawing, in the order of the lines
        self.attempts = {}  # child to every drawing so far
        self.spaces = 1

    def __deepcopy__(self, memo):
        return self

    def hand_in(self, drawing):
        self.handed_in[drawing.child] = drawing
        self.attempts.setdefault(drawing.child, []).append(drawing)

    def file_of(self, child):
        return self.path / f"{child}.dot"

    def write(self, private):
        shutil.rmtree(self.path.parent, ignore_errors=True)
        self.path.parent.mkdir()
        drawings, gap = self.handed_in.values(), " " * self.spaces
        if self.path.suffix == ".txt":
            lines = [f"{d.child} (Dessin):{gap}{d.typed('>', gap)}\n" for d in drawings]
            self.path.write_text("".join(lines))
        elif self.path.suffix == ".csv":
            rows = [
                f"{d.child};Dessin;{d.typed('>', gap)};{private}\n" for d in drawings
            ]
            self.path.write_text("Name;Title;Arrows;Parent\n" + "".join(rows))
        else:
            self.path.mkdir()
            for drawing in drawings:
                self.file_of(drawing.child).write_text(drawing.dot(self.spaces))


@dataclass
class Card:
    number: int
    home: Class = None
    title: tuple = (0, None)  # when it was corrected, and to what
    tags: set = field(default_factory=set)


class Catalog:
    """A workshop is a Class, or the name that a final was first given."""

    def __init__(self, path):
        self.path = Path(path)
        self.cards = {}  # drawing to card
        self.given = {}  # every number so far, to its drawing
        self.names = {}  # workshop to name
        self.entries = {}  # child to when it last changed, and its live drawing or None
        self.finals = {}  # final to drawings
        self.rounds = {}  # (table, values, rating) to card numbers

    def copy(self, path):
        other = deepcopy(self)
        other.path = path
        return other

    def is_live(self, drawing):
        return not self.cards[drawing].home or self.entries[drawing.child][1] == drawing

    def live(self):
        return [drawing for drawing in self.cards if self.is_live(drawing)]

    def own(self, workshop):
        return [d for d, card in self.cards.items() if card.home == workshop]

    def numbers(self, drawings):
        return sorted(self.cards[drawing].number for drawing in drawings)

    def store(self, drawing, number):
        """A known drawing keeps its number, and a new one takes nobody else's."""
        if drawing not in self.cards:
            owner = self.given.setdefault(number, drawing)
            assert owner == drawing, f"number {number} was already given to {owner}"
            self.cards[drawing] = Card(number)
        card = self.cards[drawing]
        assert card.number == number, f"card {card.number} came back as {number}"
        return card

    def enter(self, child, drawing, clock):
        """An unchanged entry is no new attempt."""
        if self.entries.get(child, (0, None))[1] != drawing:
            self.entries[child] = clock, drawing

    def free_name(self, name):
        stem = re.sub(r" \(\d+\)$", "", name)
        choices = [name] + [f"{stem} ({n})" for n in range(2, len(self.names) + 3)]
        return next(choice for choice in choices if choice not in self.names.values())

    def merge(self, other, numbers):
        """`numbers` tells what each of the other's numbers became."""
        for workshop, name in other.names.items():
            self.names.setdefault(workshop, self.free_name(name))
        for drawing, theirs in other.cards.items():
            assert theirs.number in numbers, f"their card {theirs.number} is lost"
            card = self.store(drawing, numbers[theirs.number])
            card.home = card.home or theirs.home
            card.title = max(card.title, theirs.title, key=lambda title: title[0])
            card.tags |= theirs.tags
        for child, entry in other.entries.items():
            if entry[0] > self.entries.get(child, [0])[0]:
                self.entries[child] = entry
        for final, drawings in other.finals.items():
            self.finals[final] = self.finals.get(final, set()) | drawings
        for key, cards in other.rounds.items():
            self.rounds.setdefault(key, [numbers.get(number) for number in cards])

    def going_with(self, drawing):
        home = self.cards[drawing].home
        if not home or self.entries[drawing.child][1] not in (drawing, None):
            return [drawing]
        return [other for other in self.own(home) if other.child == drawing.child]

    def erase(self, drawings):
        """Returns the numbers of all the cards that go."""
        gone = {d for d in self.cards if d in drawings or d.parent in drawings}
        numbers = self.numbers(gone)
        self.cards = {d: card for d, card in self.cards.items() if d not in gone}
        children = {d.child for d, card in self.cards.items() if card.home}
        self.entries = {c: entry for c, entry in self.entries.items() if c in children}
        self.finals = {f: ds - gone for f, ds in self.finals.items() if ds - gone}
        self.names = {
            w: name for w, name in self.names.items() if w in self.finals or self.own(w)
        }
        return numbers

    def erase_workshop(self, workshop):
        self.finals.pop(workshop, None)
        gone = self.erase(self.own(workshop))
        left = set(self.numbers(self.cards))
        self.rounds = {
            key: cards
            for key, cards in self.rounds.items()
            if left & set(cards) or not set(gone) & set(cards)
        }
        return gone
