"""Grundy's game against its plain recurrence, Cram, and the explorer's own speed."""

import json
import math
import subprocess

from measure import HERE, race, row, run


def main() -> None:
    subprocess.run(["cc", "-O2", f"{HERE}/peer_grundy.c", "-o", "peer"], check=True)
    ours, plain = run("nimdeck sequence grundy --to 1048576 --json", "./peer", rounds=2)
    values = json.loads(ours.output)["values"]
    assert (max(values), values.index(231)) == (231, 763622)
    assert values[65536] == int(plain.output)
    peer = "the plain recurrence (to 65,536, times 256)"
    race("sequence grundy --to 1048576", ours.seconds, peer, 256 * plain.seconds, 35)

    (cram,) = run("nimdeck solve cram:5x7", rounds=2)
    row("solve cram:5x7", f"{cram.seconds:.2f} s", "5 s", cram.seconds <= 5)

    # Chomp on an oblong bar has no shortcut, so every position is visited.
    idle, chomp = run("nimdeck --version", "nimdeck solve chomp:9x12", rounds=2)
    positions = math.comb(9 + 12, 9) - 1
    size = 1e6 * (chomp.megabytes - idle.megabytes) / positions
    row(
        f"the explorer, on the {positions:,} positions of chomp:9x12 (53 moves each)",
        f"{positions / chomp.seconds:,.0f} positions a second, {size:.0f} bytes each",
    )
