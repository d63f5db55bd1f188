"""The MCMC guesser against the same rules in plain Python."""

import json
import math
import random
import time

from measure import race, run

N = 100


def next_guess(answers: list[tuple[int, bool]]) -> int:
    def energy(x: int) -> int:
        return sum(x <= guess if higher else x >= guess for guess, higher in answers)

    x = random.randint(1, N)
    here = energy(x)
    for _ in range(500):
        y = min(N, max(1, x + int(random.gauss(0, N / 4))))
        there = energy(y)
        if there <= here or random.random() < math.exp(-10 * (there - here)):
            x, here = y, there
    return x


def play() -> int:
    secret, answers = random.randint(1, N), []
    while (guess := next_guess(answers)) != secret:
        answers.append((guess, guess < secret))
    return len(answers) + 1


def main() -> None:
    (ours,) = run(f"nimdeck guess {N} --strategy mcmc --runs 40000 --jobs 1 --json")
    guesses = 40000 * json.loads(ours.output)["mean"]
    random.seed(1)
    start = time.perf_counter()
    made = sum(play() for _ in range(400))
    plain = (time.perf_counter() - start) * guesses / made
    peer = "plain Python (400 games, scaled)"
    race("40,000 MCMC games at N = 100, one worker", ours.seconds, peer, plain, 100)
