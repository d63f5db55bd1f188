#include "cmd/operands/intake.h"
#include "formats/workshop/conversion.h"

static bool run(const Call *call, Text *out, GError **error) {
    const char *path = text_of(call, OPT_OUTPUT);
    g_autoptr(GPtrArray) entries = entries_new();
    return writer_for(path, error) && intake_graphs((Intake){.call = call}, entries, error) &&
           export_to_file(call, path, entries, error);
}

const Command convert_command = {
    .name = "convert",
    .synopsis = N_("GAME -o FILE"),
    .summary = N_("write a graph in another format, or as a picture"),
    .description = N_("Writes the graph in the format that FILE's ending names: .dot, .graphml, "
                      ".json (Nirina974), .d6 (digraph6), .svg, .png or .pdf. Titles, authors, "
                      "labels and positions are kept wherever the format can hold them."),
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTIONS(OPT_OUTPUT, OPT_VALUES, GAME_OPTIONS),
    .required = OPTIONS(OPT_OUTPUT),
    .examples = EXAMPLES("echo 'Renard (Le pont): A>B,C B>C' > bridge.txt",
                         "nimdeck convert bridge.txt -o bridge.graphml",
                         "nimdeck convert bridge.graphml -o bridge.svg --values"),
    .run = run,
};
