/* For the app: `check`, with what a line needs beside it while it is typed. */
#include "cmd/commands/app/token.h"
#include "cmd/commands/command.h"
#include "formats/json/app.h"

static void show(Entry *taken, void *caps) {
    g_autoptr(Entry) entry = taken;
    g_autofree char *token = token_of(entry);
    bool needs_advice = entry->graph && entry->verdict.status != STATUS_VALID;
    Advice advice = needs_advice ? coach(entry->graph, *(Caps *)caps) : (Advice){0};
    print_record(record_of_preview(entry, needs_advice ? &advice : NULL, token));
}

static bool run(const Call *call, Setup *setup, Text *out, GError **error) {
    return intake_each(setup, call->operands, show, &setup->reading.caps, error);
}

const Command preview_command = {
    .name = "preview",
    .operands = {1, ANY_NUMBER},
    .options = OPTIONS(TOURNAMENT_OPTIONS, OPT_JSON),
    .run = run,
};
