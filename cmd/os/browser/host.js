// The functions of host.h, and callMain, as a library for Emscripten's linker.
mergeInto(LibraryManager.library, {
  $currentRun: {},

  // Emscripten's own callMain gives no status, and keeps its arguments on the stack for ever.
  $runProgram__deps: ["$currentRun"],
  $runProgram__postset: 'Module["callMain"] = runProgram;',
  $runProgram: function (words) {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    Object.assign(currentRun, { ordinal: 0, line: "", decoder });
    const strings = ["nimdeck", ...words].map((word) => allocateUTF8(word));
    const list = _malloc(4 * (strings.length + 1));
    HEAPU32.set([...strings, 0], list >> 2);
    try {
      const status = _main(strings.length, list);
      [...strings, list].forEach((address) => _free(address));
      return status;
    } finally {
      if (currentRun.line) out(currentRun.line);
    }
  },

  host_write_results__deps: ["$currentRun", "$runProgram"],
  host_write_results: function (bytes, size) {
    const text = currentRun.decoder.decode(HEAPU8.subarray(bytes, bytes + size), { stream: true });
    const lines = (currentRun.line + text).split("\n");
    currentRun.line = lines.pop();
    lines.forEach((line) => out(line));
  },

  host_write_message: function (text) {
    err("nimdeck: " + UTF8ToString(text));
  },

  host_show_progress: function (label, share) {
    if (Module["onProgress"]) Module["onProgress"](UTF8ToString(label), share);
  },

  host_skips_item__deps: ["$currentRun"],
  host_skips_item: function (done, total) {
    const ordinal = currentRun.ordinal++;
    if (Module["onItem"]) Module["onItem"](done, total, ordinal);
    return Boolean(Module["skipsItem"] && Module["skipsItem"](ordinal));
  },

  host_note_spent: function () {
    if (Module["onSpent"]) Module["onSpent"]();
  },

  // files.c names it in a signal handler, which never runs here.
  pthread_kill: function () {},

  // Browsers round the widths of small text.
  host_text_advance: function (text, bold) {
    const size = 100;
    if (!Module["measureText"]) return -1;
    return Module["measureText"](UTF8ToString(text), size, Boolean(bold)) / size;
  },
});
