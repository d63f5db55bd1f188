"""Compares a catalog with its model, after each step of laws.py."""

from laws_model import is_named
from laws_program import ask, sql


def same(what, actual, expected):
    assert actual == expected, f"{what}\ngot:      {actual}\nexpected: {expected}"


def key_of(row):
    return row["table"].lower(), tuple(row["values"]), row["rating"]


def check_card(catalog, row):
    drawing = catalog.given[row["card"]]
    card = catalog.cards[drawing]
    expected = {"workshop": catalog.names.get(card.home), "tags": sorted(card.tags)}
    if card.title[1] or not drawing.parent:
        expected["title"] = card.title[1] or "Dessin"
    if not drawing.parent:
        expected |= {"author": drawing.child, "arcs": len(drawing.arcs)}
    same(f"card {card.number}", {key: row[key] for key in expected}, expected)


def check_cards(catalog, random):
    found = ask(catalog.path, "search")
    same("live cards", [row["card"] for row in found], catalog.numbers(catalog.live()))
    stored = sql(catalog.path, "SELECT id FROM card ORDER BY id")
    same("stored cards", stored, catalog.numbers(catalog.cards))
    retired = catalog.numbers(d for d in catalog.cards if not catalog.is_live(d))
    if retired:
        found += ask(catalog.path, "show", f"card:{random.choice(retired)}")
    for row in found:
        check_card(catalog, row)


def check_workshops(catalog):
    names = sql(catalog.path, "SELECT name FROM workshop")
    same("workshops", sorted(names), sorted(catalog.names.values()))
    for final, drawings in catalog.finals.items():
        rows = ask(catalog.path, "search", "--workshop", catalog.names[final])
        same(final, [row["card"] for row in rows], catalog.numbers(drawings))


def check_rounds(catalog):
    rows = ask(catalog.path, "table", "list")
    same("rounds", {key_of(row): row["cards"] for row in rows}, catalog.rounds)
    same("the count of rounds", len(rows), len(catalog.rounds))
    tables = {key[0] for key in catalog.rounds}
    same("the count of tables", len({row["table"] for row in rows}), len(tables))


def check_names(catalog, names):
    """The file holds a name exactly as long as something that is stored bears it."""
    kept = [drawing.child or "" for drawing in catalog.cards]
    kept += [*catalog.names.values(), *(key[0] for key in catalog.rounds)]
    content = catalog.path.read_bytes()
    for name in names:
        expected = is_named(name, " ".join(kept).encode())
        same(f"is {name} in {catalog.path}?", is_named(name, content), expected)
