"""Usage: random_cards.py VERTICES COUNT. Seeded planar cards in DOT, with 1.6 arcs a vertex."""

import random
import sys


def random_card(generator, vertices):
    near = [(a, b) for a in range(vertices) for b in range(a + 1, min(a + 4, vertices))]
    while True:
        arcs = generator.sample(near, round(1.6 * vertices))
        if len({a for a, _ in arcs}) == len({b for _, b in arcs}) == vertices - 1:
            return "digraph { " + " ".join(f"{a} -> {b};" for a, b in arcs) + " }"


def random_cards(vertices, count):
    generator = random.Random(vertices)
    return [random_card(generator, vertices) for _ in range(count)]


if __name__ == "__main__":
    print("\n".join(random_cards(*map(int, sys.argv[1:]))))
