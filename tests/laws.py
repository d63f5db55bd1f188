"""Checks the catalog's laws on a random history of three catalogs, against a model.

Usage: laws.py [SEED [STEPS]], with nimdeck on the PATH. A failure prints its history, and
leaves its files in the folder that it names.
"""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

import laws_program as program
from laws_checks import check_cards, check_names, check_rounds, check_workshops
from laws_checks import key_of, same
from laws_model import Catalog, Class, Drawing, is_named, new_name
from laws_program import ask, history, records, run, sql, state, tell

TAGS = ["rouge", "vert", "jaune"]
WAYS = [program.killed, program.on_a_full_disk, program.behind_a_reader]
WAYS += [program.plainly] * 7


class Year:
    """A step acts on one catalog and on its model, or does nothing if it cannot apply."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.clock = 0
        self.catalogs = [Catalog(f"{name}.db") for name in "abc"]
        self.classes = []
        self.children = []
        self.secrets = []  # the names of finals and tables
        self.tables = [self.secret("Bleue") for _ in range(2)]
        self.private = self.secret("Parent")
        self.done = set()  # the rounds and reductions so far, to keep them distinct

    def secret(self, stem):
        self.secrets.append(new_name(self.random, [stem]))
        return self.secrets[-1]

    def new_drawing(self):
        self.children.append(new_name(self.random))
        return Drawing.new(self.random, self.children[-1])

    def some(self, things, most):
        count = min(len(things), self.random.randint(1, most))
        return self.random.sample(list(things), count)

    def do(self, catalog, *words):
        return self.random.choice(WAYS)(self.random, catalog.path, words)

    def refused(self, catalog, status, part, *words):
        tell(catalog.path, words, "to be refused")
        before = state(catalog.path)
        message = run(catalog.path, *words, status=status).stderr.decode()
        assert re.search(part, message), message
        same("after a refusal", state(catalog.path), before)

    def write(self, group):
        group.write(self.private)
        lines = [f"{d.child}: {d.typed('>', ' ')}" for d in group.handed_in.values()]
        history.append(f"# {group.path}, spaced by {group.spaces}: {' | '.join(lines)}")

    def change(self, group):
        random = self.random
        child = random.choice(list(group.attempts))
        match random.choice(["join", "leave", "redraw", "go back", "respell", "move"]):
            case "join":
                group.hand_in(self.new_drawing())
            case "leave" if len(group.handed_in) > 1:
                group.handed_in.pop(child, None)
            case "redraw":
                group.hand_in(Drawing.new(random, child))
            case "go back":
                group.hand_in(random.choice(group.attempts[child]))
            case "respell":
                group.spaces = group.spaces % 3 + 1
            case "move":
                lines = list(group.handed_in.items())
                group.handed_in = dict(random.sample(lines, len(lines)))

    def hold(self, catalog, drawings, *words):
        """Runs a workshop, which must rank these drawings and name no other child."""
        done = self.do(catalog, "workshop", *words, "--json")
        told = done.stdout + done.stderr
        for file, content in program.handouts(words).items():
            told += b"" if file.suffix == ".pdf" else content
        named = {child for child in self.children if is_named(child, told)}
        same("the children named", named, {drawing.child for drawing in drawings})
        same("the entries", len(records(done)), len(drawings))
        return records(done)

    def run_class(self, catalog, group):
        self.write(group)
        name = catalog.names.get(group, group.path.name)
        words = [group.path, "-o", f"out-{group.path.parent}"]
        if group not in catalog.names and name in catalog.names.values():
            self.refused(catalog, 2, "--name", "workshop", *words)
            name = self.secret("Classe")
        if name != group.path.name:
            words += ["--name", name]
        rows = self.hold(catalog, group.handed_in.values(), *words)
        catalog.names[group] = name
        for child in group.attempts:
            catalog.enter(child, group.handed_in.get(child), self.clock)
        for row in rows:
            drawing = group.handed_in[row["author"]]
            catalog.store(drawing, row["card"]).home = group
        found = ask(catalog.path, "search", "--workshop", name)
        places = [
            {r["card"]: (r["place"], r["score"]) for r in x} for x in (found, rows)
        ]
        same("the places", *places)

    def new_class(self, catalog):
        name = self.random.choice(["class", "class", "list.txt", "table.csv"])
        group = Class(f"school{len(self.classes)}/{name}")
        self.classes.append(group)
        for _ in range(3):
            group.hand_in(self.new_drawing())
        self.run_class(catalog, group)

    def rerun(self, catalog):
        for group in self.some([g for g in self.classes if g in catalog.names], 1):
            for _ in range(self.random.randint(0, 4)):
                self.change(group)
            self.run_class(catalog, group)

    def final(self, catalog):
        live = [d for d in catalog.live() if catalog.cards[d].home]
        drawings = self.some(live, 3)
        if not drawings:
            return
        before = ask(catalog.path, "search")
        words = [self.operand(catalog, drawing) for drawing in drawings]
        if self.random.random() < 0.3:
            names = sorted({catalog.names[catalog.cards[d].home] for d in drawings})
            words = [f"--workshop={name}" for name in names] + ["--place=..2"]
            rows = [r for r in before if r["workshop"] in names and r["place"] <= 2]
            drawings = [catalog.given[row["card"]] for row in rows]
        if drawings:
            name = self.secret("Finale")
            rows = self.hold(catalog, drawings, *words, "--name", name, "-o", "final")
            same(
                "finalists", sorted(r["card"] for r in rows), catalog.numbers(drawings)
            )
            same("the cards after a final", ask(catalog.path, "search"), before)
            catalog.names[name], catalog.finals[name] = name, set(drawings)

    def operand(self, catalog, drawing):
        card = catalog.cards[drawing]
        file = card.home.file_of(drawing.child)
        if file.exists() and card.home.handed_in[drawing.child] == drawing:
            return self.random.choice([file, f"card:{card.number}"])
        return f"card:{card.number}"

    def store(self, catalog, drawing, file):
        tag = self.random.choice(TAGS)
        (row,) = records(self.do(catalog, "add", file, "--tag", tag, "--json"))
        catalog.store(drawing, row["card"]).tags.add(tag)

    def add(self, catalog):
        """A new file, or one that some catalog has already."""
        known = [d for c in self.catalogs for d in c.own(None) if not d.parent]
        drawing = self.random.choice(self.some(known, 1) + [self.new_drawing()])
        file = Path(f"{drawing.child}.dot")
        file.write_text(drawing.dot())
        self.store(catalog, drawing, file)

    def add_then_run(self, catalog):
        folders = [g for g in self.classes if g in catalog.names and not g.path.suffix]
        for group in self.some(folders, 1):
            drawing = self.new_drawing()
            group.hand_in(drawing)
            self.write(group)
            self.store(catalog, drawing, group.file_of(drawing.child))
            self.run_class(catalog, group)

    def edit(self, catalog):
        for card in self.some(catalog.cards.values(), 2):
            option = self.random.choice(["--title", "--title", "--tag", "--untag"])
            value = f"Titre {self.clock}"
            if option == "--title":
                card.title = self.clock, value
            elif option == "--tag":
                card.tags.add(value := self.random.choice(TAGS))
            else:
                card.tags.discard(value := self.random.choice(TAGS))
            self.do(catalog, "edit", f"card:{card.number}", option, value)

    def play(self, catalog):
        rows = ask(catalog.path, "search")
        rows = self.some([r for r in rows if not catalog.given[r["card"]].parent], 2)
        table, rating = self.random.choice(self.tables), self.random.randint(1, 5)
        key = table.lower(), tuple(row["grundy"] for row in rows), rating
        if rows and key not in self.done:
            self.done.add(key)
            catalog.rounds[key] = [row["card"] for row in rows]
            cards = [f"card:{number}" for number in catalog.rounds[key]]
            table = self.random.choice([table, table.lower()])
            self.do(catalog, "table", "add", table, *cards, "--rating", rating)

    def remove_table(self, catalog):
        for row in self.some(ask(catalog.path, "table", "list"), 1):
            only = self.random.choice([[], ["--round", row["round"]]])
            self.do(catalog, "table", "remove", row["table"], *only)
            for key in list(catalog.rounds):
                if key == key_of(row) or not only and key[0] == key_of(row)[0]:
                    del catalog.rounds[key]

    def reduce(self, catalog):
        for drawing in self.some([d for d in catalog.cards if not d.parent], 1):
            operand = f"card:{catalog.cards[drawing].number}"
            if not {drawing, operand} & self.done:
                self.done |= {drawing, operand}
                message = self.do(catalog, "reduce", operand, "--save").stderr.decode()
                number = int(re.findall(r"card:(\d+)", message)[-1])
                catalog.store(Drawing(None, (), drawing), number)

    def other_than(self, catalog):
        return self.random.choice([c for c in self.catalogs if c is not catalog])

    def back_up(self, catalog):
        other = self.other_than(catalog)
        history.append(f"cp {catalog.path} {other.path}")
        shutil.copy(catalog.path, other.path)
        self.catalogs[self.catalogs.index(other)] = catalog.copy(other.path)

    def take_in(self, catalog, other):
        untouched = other.path.read_bytes()
        rows = records(self.do(catalog, "add", other.path, "--json"))
        catalog.merge(other, {row["was"]: row["card"] for row in rows})
        assert other.path.read_bytes() == untouched, "the merged catalog was changed"
        self.check(catalog)

    def merge(self, catalog):
        other = self.other_than(catalog)
        self.take_in(catalog, other)
        if self.random.random() < 0.5:
            self.take_in(other, catalog)
        before = state(catalog.path)
        program.plainly(None, catalog.path, ["add", other.path])
        same("after merging again", state(catalog.path), before)

    def merge_damaged(self, catalog):
        other = self.other_than(catalog)
        for drawing in self.some([d for d in other.cards if d not in catalog.cards], 1):
            number = other.cards[drawing].number
            damage = f"UPDATE card SET graph = substr(graph, 1, 9) WHERE id = {number}"
            history.append(f"cp {other.path} bad.db; sqlite3 bad.db '{damage}'")
            shutil.copy(other.path, "bad.db")
            sql("bad.db", damage)
            self.refused(catalog, 3, rf"[Cc]ard {number}\b", "add", "bad.db")

    def erase(self, catalog, gone, *words):
        message = self.do(catalog, "remove", *words).stdout.decode()
        counted = re.search(r"(\d+) cards?\b", message)
        same(message, int(counted[1]) if counted and gone else 0, len(gone))

    def remove_card(self, catalog):
        for drawing in self.some(catalog.cards, 1):
            operand = f"card:{catalog.cards[drawing].number}"
            self.erase(catalog, catalog.erase(catalog.going_with(drawing)), operand)

    def remove_workshop(self, catalog):
        for workshop, name in self.some(catalog.names.items(), 1):
            self.erase(catalog, catalog.erase_workshop(workshop), "--workshop", name)

    def check(self, catalog):
        check_cards(catalog, self.random)
        check_workshops(catalog)
        check_rounds(catalog)
        check_names(catalog, self.children + self.secrets)

    def live_through(self, steps):
        weights = {
            self.new_class: 2,
            self.rerun: 9,
            self.final: 2,
            self.add: 1,
            self.add_then_run: 1,
            self.edit: 4,
            self.play: 4,
            self.remove_table: 1,
            self.reduce: 1,
            self.back_up: 1,
            self.merge: 6,
            self.merge_damaged: 1,
            self.remove_card: 3,
            self.remove_workshop: 1,
        }
        for catalog in self.catalogs:
            run(catalog.path, "add", "nim:1")
            run(catalog.path, "remove", "card:1")
        for self.clock in range(1, steps + 1):
            catalog = self.random.choice(self.catalogs)
            (step,) = self.random.choices(list(weights), list(weights.values()))
            (step if catalog.names else self.new_class)(catalog)
            self.check(catalog)


def main(seed=1, steps=60):
    folder = tempfile.mkdtemp(prefix="laws-")
    os.chdir(folder)
    os.environ.update(LC_ALL="C", LANGUAGE="")
    try:
        Year(seed).live_through(steps)
    except Exception:
        print(*history, f"Seed {seed} failed, in {folder}.", sep="\n", flush=True)
        raise
    shutil.rmtree(folder)
    print(f"The laws held for {steps} steps.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
