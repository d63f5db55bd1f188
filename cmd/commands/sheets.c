#include "cmd/commands/command.h"
#include "formats/draw/lesson.h"
#include "formats/draw/painter.h"

static bool run(const Call *call, Setup *setup, Text *out, GError **error) {
    const char *path = text_of(call, OPT_OUTPUT);
    if (!require_ending(path, document_ending, error) ||
        !write_file(path, sheets_document(number_of(call, OPT_PAPER, PAPER_A4)), error))
        return false;
    say(out,
        _("%s has three pages: print the drawing sheet for each child, and the rules and the score "
          "sheet for each table."),
        path);
    return true;
}

const Command sheets_command = {
    .name = "sheets",
    .synopsis = N_("-o FILE.pdf"),
    .summary = N_("print the drawing sheet, the rules and the score sheet"),
    .description = N_("Writes the papers to hand out. A drawing made on the sheet is quick to type "
                      "as a line of a class list, such as “Renard (The bridge): A>B,C B>C”."),
    .options = OPTIONS(OPT_OUTPUT, OPT_PAPER),
    .required = OPTIONS(OPT_OUTPUT),
    .examples = EXAMPLES("nimdeck sheets -o sheets.pdf", "nimdeck sheets -o fiches.pdf --lang fr"),
    .run = run,
};
