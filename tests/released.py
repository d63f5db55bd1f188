#!/usr/bin/env python3
"""Holds nimdeck, as found on PATH, to what a release gave to scripts.

    released.py check RECORDING     fails unless today's results contain the recorded ones
    released.py record RECORDING    prints a new recording of the same calls

To record a release, copy the last recording of tests/released, add calls for what is new, and
record that. Earlier recordings, and the inputs that they read, change only to correct a wrong
result.

A recording has comments (#), calls ($) and, after each call, its results as lines of JSON. The
calls run in order, in a copy of tests/released/inputs. Besides `nimdeck`, a call may be
`header FILE.csv`, `files FOLDER` or `view NAME`.
"""

import json
import math
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

INPUTS = Path(__file__).resolve().parent / "released" / "inputs"
# Prose, timings and layout may improve, so only their type is kept.
BY_TYPE = {"message", "seconds_per_guess", "x", "y", "points"}
TYPES = {str: "<text>", int: "<number>", float: "<number>", list: "<list>"}
# Lists that may gain items anywhere, and lists that may gain them at the end.
OPEN = {"findings", "flags", "commands", "files"}
OPEN_ENDED = {"header", "columns"}
# Objects whose keys are data: one more key is another answer.
CLOSED = {"values", "by_grundy", "histogram"}


def blurred(value, key=None):
    if key in BY_TYPE:
        return TYPES.get(type(value), value)
    if isinstance(value, dict):
        return {name: blurred(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [blurred(item) for item in value]
    return value


def header(text):
    """The byte-order mark is part of the first column's name."""
    line = text.splitlines()[0]
    separator = ";" if ";" in line else ","
    return {"separator": separator, "header": line.split(separator)}


def view(name):
    with closing(sqlite3.connect("catalog.db")) as catalog:
        rows = catalog.execute(f"SELECT * FROM {name} ORDER BY 1")
        columns = [column[0] for column in rows.description]
        return [{"columns": columns}] + [dict(zip(columns, row)) for row in rows]


def printed(words, text):
    """What a script may rely on in a command's output. Text for people is left out."""
    if not text:
        return []
    if words == ["--help"]:
        commands = text.split("Commands:\n")[1].split("\n\n")[0]
        return [{"commands": re.findall(r"^  (\w+(?: \w+)?)  ", commands, re.M)}]
    if "--help" in words or "-h" in words:
        flags = re.findall(r"^  (?:(-\w), )?(--[a-z-]+)", text, re.M)
        return [{"flags": sorted(flag for pair in flags for flag in pair if flag)}]
    if "--csv" in words:
        return [header(text)]
    if "--json" in words or "--count" in words:
        return [blurred(json.loads(line)) for line in text.splitlines()]
    return [text] if "--original" in words else []


def results(call):
    program, *words = shlex.split(call)
    if program == "header":
        return [header(Path(words[0]).read_text("utf-8"))]
    if program == "files":
        return [{"files": sorted(os.listdir(words[0]))}]
    if program == "view":
        return view(words[0])
    done = subprocess.run(
        [program, *words],
        input=Path("class/kite.dot").read_bytes(),
        capture_output=True,
        env={
            **os.environ,
            "NIMDECK_CATALOG": "catalog.db",
            "LC_ALL": "C",
            "LANGUAGE": "en",
        },
        timeout=120,
    )
    return printed(words, done.stdout.decode()) + [{"exit": done.returncode}]


def losses(old, new, path="", key=None):
    """Yields whatever `old` has and `new` has not."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old:
            if name in new:
                yield from losses(old[name], new[name], f"{path}.{name}", name)
            else:
                yield f"{path}.{name} is gone"
        if key in CLOSED and new.keys() - old.keys():
            yield f"{path} gained {sorted(new.keys() - old.keys())}"
    elif isinstance(old, list) and isinstance(new, list):
        if key in OPEN:
            rest = iter(new)
            for item in old:
                if all(any(losses(item, other)) for other in rest):
                    yield f"{path} lost {dump(item)}"
                    break
        elif len(new) == len(old) or (key in OPEN_ENDED and len(new) > len(old)):
            for index, item in enumerate(old):
                yield from losses(item, new[index], f"{path}[{index}]")
        else:
            yield f"{path} had {len(old)} items, and is {dump(new)}"
    elif type(old) is not type(new) or not (
        math.isclose(old, new) if isinstance(old, float) else old == new
    ):
        yield f"{path} was {dump(old)}, and is {dump(new)}"


def dump(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace(
        "\ufeff", r"\ufeff"
    )


def check(lines):
    calls = []
    for line in lines:
        if line.startswith("$ "):
            calls.append((line[2:], []))
        elif line and not line.startswith("#"):
            calls[-1][1].append(json.loads(line))
    faults = [
        f"{call}: {loss}"
        for call, old in calls
        for loss in losses(old, results(call), "results")
    ]
    return faults if calls else ["The recording has no call."]


def untried(calls):
    """Yields the commands and options that a recording of these calls would not hold."""
    for command in results("nimdeck --help")[0]["commands"]:
        start = f"nimdeck {command} "
        tried = {
            word
            for call in calls
            if call.startswith(start)
            for word in shlex.split(call)
        }
        for flag in results(start + "--help")[0]["flags"]:
            if flag.startswith("--") and flag not in tried:
                yield f"No call tries {start}{flag}"


def record(lines):
    for line in lines:
        if not line or line.startswith(("#", "$ ")):
            print(line)
        if line.startswith("$ "):
            print(*map(dump, results(line[2:])), sep="\n")
    return list(untried([line[2:] for line in lines if line.startswith("$ ")]))


def main():
    actions = {"check": check, "record": record}
    if len(sys.argv) != 3 or sys.argv[1] not in actions:
        sys.exit(__doc__)
    lines = Path(sys.argv[2]).read_text("utf-8").splitlines()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(shutil.copytree(INPUTS, Path(folder, "work")))
        faults = actions[sys.argv[1]](lines)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
