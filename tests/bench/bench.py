"""Usage: bench.py [PART...], in a scratch folder, with nimdeck on the PATH."""

import importlib
import sys

# The part "app" runs only when it is named, since it needs Emscripten and Chromium.
PARTS = ["reading", "catalog", "games", "printing", "guessing"]

print("| Work | Measured | Target |\n|---|---|---|")
for part in sys.argv[1:] or PARTS:
    importlib.import_module(part).main()
