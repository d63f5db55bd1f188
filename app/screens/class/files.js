// The drawings that were handed in as files.

import { button, fill, html } from "../../../formats/web/page/dom.js";
import { _ } from "../../../formats/web/page/words.js";
import { addFiles, currentClass, removeFile } from "../../store/classes.js";
import { announce, ask, notice, plural } from "../../ui/widgets.js";
import { dropVeil, picker } from "./intake.js";
import { openMending } from "./mending.js";
import { painter } from "./pictures.js";
import { coalesced } from "./preview.js";
import { readFiles, readingOf } from "./reading.js";
import { tilesOf } from "./tile.js";

/** @typedef {import("./tile.js").Tile} Tile */
/** @typedef {import("./reading.js").Reading} Reading */

const LARGEST_MEGABYTES = 100;

/**
 * Why a file cannot join the class, if it cannot.
 * @param {import("./intake.js").Arrival} arrival
 */
async function refusalOf({ path, blob }) {
  if (blob.size > LARGEST_MEGABYTES * 1e6) {
    const blanks = { file: path, size: LARGEST_MEGABYTES };
    return _("{file} was left out: it is larger than {size} MB.", blanks);
  }
  const start = blob.slice(0, 1).arrayBuffer();
  return start.then(
    () => undefined,
    () => unopened(path),
  );
}

/** @param {string} file */
function unopened(file) {
  return _("{file} could not be opened. Try the buttons, instead of dropping it.", { file });
}

/**
 * @param {AbortSignal} life
 * @param {() => void} judged
 */
export function filesPanel(life, judged) {
  /** @type {Map<string, {reading: Reading | undefined, tiles: Tile[]}>} */
  let shown = new Map();
  let isMending = false;
  const actions = { mend, remove, paint: painter(life, false) };
  const grid = html("ul", { class: "class-tiles" });
  const refusals = html("div", { id: "refusals" });
  const stopped = html("div", {});
  const pickFiles = picker("pick-files", false, receive);
  const pickFolder = picker("pick-folder", true, receive);
  const filesButton = button("choose-files", "plus", _("Choose files"), () => pickFiles.click());
  const load = coalesced(read);

  function tiles() {
    return [...shown.values()].flatMap((file) => file.tiles);
  }

  function show() {
    const before = shown;
    shown = new Map();
    for (const file of currentClass().files) {
      const [reading, old] = [readingOf(file), before.get(file.path)];
      // Until its new verdict comes a file keeps its tiles, so that nothing jumps.
      const isKept = old !== undefined && (reading === undefined || reading === old.reading);
      shown.set(file.path, isKept ? old : { reading, tiles: tilesOf(file.path, reading, actions) });
    }
    fill(grid, ...tiles().map((tile) => tile.element));
    judged();
  }

  async function read() {
    if (isMending || life.aborted) return;
    fill(stopped);
    show();
    try {
      await readFiles(life, show);
      show();
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "AbortError") throw error;
      const again = button("read-again", "", _("Read them now"), load);
      fill(stopped, notice("info", _("Some files have not been read."), " ", again));
    }
  }

  /** @type {import("./intake.js").Receive} */
  async function receive(arrivals, failed) {
    const reasons = await Promise.all(arrivals.map(refusalOf));
    const accepted = arrivals.filter((arrival, index) => reasons[index] === undefined);
    const sentences = [
      ...reasons.filter((reason) => reason !== undefined),
      ...failed.map(unopened),
    ];
    const paragraphs = sentences.map((sentence) => html("p", {}, sentence));
    fill(refusals, paragraphs.length > 0 && notice("error", ...paragraphs));
    const n = accepted.length;
    if (n > 0) await addFiles(accepted);
    element.scrollIntoView({ block: "start" });
    if (n === 0) announce(_("No file was added."));
    else announce(plural(n, _("{n} file added.", { n }), _("{n} files added.", { n })));
  }

  /** @param {string} path */
  async function mend(path) {
    isMending = true;
    await openMending(path).finally(() => (isMending = false));
    await load();
  }

  /** @param {string} file */
  async function remove(file) {
    const n = shown.get(file)?.tiles.length ?? 1;
    const question =
      n > 1
        ? _("Remove {file} from the class, with its {n} drawings?", { file, n })
        : _("Remove {file} from the class?", { file });
    if (!(await ask(question, _("Remove")))) return;
    await removeFile(file);
    filesButton.focus({ preventScroll: true });
  }

  /** Forgets what was said of another class. */
  function clear() {
    shown = new Map();
    fill(refusals);
  }

  const element = html(
    "section",
    { class: "panel class-files", "aria-labelledby": "files-heading" },
    html("h2", { id: "files-heading" }, _("Drawings made on a screen")),
    html(
      "div",
      { class: "row" },
      html("p", { class: "soft" }, _("Drop files, a folder or a ZIP anywhere on this page.")),
      filesButton,
      button("choose-folder", "folder", _("Choose a folder"), () => pickFolder.click()),
    ),
    pickFiles,
    pickFolder,
    refusals,
    stopped,
    grid,
    dropVeil(life, receive),
  );
  return { element, load, tiles, clear };
}
