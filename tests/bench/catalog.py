"""The census against nauty, and searches in a catalog of a million cards."""

import os
import subprocess

from measure import race, row, run

SEARCHES = [
    "--grundy 3",
    "--grundy 7..",
    "--grundy 1..5",
    "--vertices ..5",
    "--arcs 12..20",
    "--arcs 27..",
    "--longest ..2",
    "--status penalised",
    "--author Renard",
    "--workshop class",
    "--tag census",
    "--tag starter",
    "--misere-outcome second",
    "--like card:999000",
    "census",
    "lighthouse",
]


def main() -> None:
    ours, nauty = run(
        "nimdeck census 8", "nauty-geng -cq 8 | nauty-directg -qau", rounds=2
    )
    race("census 8", ours.seconds, "geng and directg", nauty.seconds, 2)
    (saving,) = run("rm -f 7.db; nimdeck census 7 --save --catalog 7.db", rounds=3)
    rate = 80176 / saving.seconds
    row("census 7 --save", f"{rate:,.0f} cards a second", "20,000", rate >= 20000)

    if not os.path.exists("million.db"):
        for work in "census 8 --save --shard 0/6", "add --starter":
            command = f"nimdeck {work} --catalog million.db"
            subprocess.run(command.split(), check=True, stdout=subprocess.DEVNULL)
    search = "nimdeck search --catalog million.db"
    (count,) = run(f"{search} --count", rounds=1)
    searches = [f"{search} --json --limit 20 {words}" for words in SEARCHES]
    idle, *costs = run("nimdeck --version", *searches, rounds=10)
    worst, words = max(zip((cost.seconds for cost in costs), SEARCHES))
    delay = 1000 * (worst - idle.seconds)
    row(
        f"the slowest of {len(SEARCHES)} searches in {int(count.output):,} cards",
        f"{delay:.1f} ms more than --version (`{words}`)",
        "10 ms",
        delay <= 10,
    )
