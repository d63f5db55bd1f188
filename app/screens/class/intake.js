// Takes in the files that are picked or dropped.

import { html } from "../../../formats/web/page/dom.js";
import { _ } from "../../../formats/web/page/words.js";

/** @typedef {{path: string, blob: Blob}} Arrival */
/** @typedef {(arrivals: Arrival[], failed: string[]) => void} Receive */

/** @param {string} path */
function isHidden(path) {
  return path.split("/").some((part) => part.startsWith(".") || part === "__MACOSX");
}

/**
 * @param {string} id
 * @param {boolean} isForFolder
 * @param {Receive} receive
 */
export function picker(id, isForFolder, receive) {
  const input = html("input", { id, type: "file", multiple: "", hidden: "", change });
  input.webkitdirectory = isForFolder;

  function change() {
    const files = [...(input.files ?? [])];
    const arrivals = files.map((blob) => ({ path: blob.webkitRelativePath || blob.name, blob }));
    // So that the same file can be picked again, once it is mended.
    input.value = "";
    receive(
      arrivals.filter(({ path }) => !isHidden(path)),
      [],
    );
  }

  return input;
}

/** @param {FileSystemDirectoryEntry} folder */
async function childrenOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const children = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

/**
 * @param {DataTransfer} transfer
 * @param {Receive} receive
 */
async function takeDrop(transfer, receive) {
  /** @type {Arrival[]} */
  const arrivals = [];
  /** @type {string[]} */
  const failed = [];
  /** @type {FileSystemEntry[]} */
  const pending = [];
  for (const item of transfer.items) {
    const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) pending.push(entry);
    else if (blob) arrivals.push({ path: blob.name, blob });
  }
  for (const entry of pending) {
    const path = entry.fullPath.slice(1);
    if (isHidden(path)) continue;
    try {
      if (entry.isDirectory) {
        pending.push(...(await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
      } else {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        const blob = await new Promise((resolve, reject) => file.file(resolve, reject));
        arrivals.push({ path, blob });
      }
    } catch {
      failed.push(path);
    }
  }
  receive(
    arrivals.filter(({ path }) => !isHidden(path)),
    failed,
  );
}

/**
 * Makes the whole window a place to drop files. Returns the veil that says so.
 * @param {AbortSignal} life
 * @param {Receive} receive
 */
export function dropVeil(life, receive) {
  const veil = html("div", { class: "class-veil", hidden: "" }, _("Drop the drawings here"));
  let depth = 0;

  /**
   * @param {"dragenter" | "dragover" | "dragleave" | "drop"} type
   * @param {(transfer: DataTransfer) => void} react
   */
  function listen(type, react) {
    /** @param {DragEvent} event */
    function listener(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      react(event.dataTransfer);
      veil.hidden = depth <= 0;
    }
    document.addEventListener(type, listener, { signal: life });
  }

  listen("dragenter", () => (depth += 1));
  listen("dragleave", () => (depth = Math.max(0, depth - 1)));
  listen("dragover", (transfer) => (transfer.dropEffect = "copy"));
  listen("drop", (transfer) => {
    depth = 0;
    takeDrop(transfer, receive);
  });
  return veil;
}
