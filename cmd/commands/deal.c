#include "cmd/commands/command.h"
#include "formats/draw/lesson.h"
#include "formats/draw/painter.h"
#include "formats/text/tables.h"

static bool run(const Call *call, Setup *setup, Text *out, GError **error) {
    const char *path = text_of(call, OPT_OUTPUT);
    g_autoptr(GPtrArray) stock = entries_new();
    g_auto(Selection) selection = selection_of(call);
    Fitting fitting = fitting_of(call, setup);
    if ((path && !require_ending(path, document_ending, error)) ||
        !pick_stored(setup, &selection, stock, error) || !drop_oversized(&fitting, stock, error))
        return false;
    g_auto(Deal) deal = {number_of(call, OPT_TABLES, 1), number_of(call, OPT_CARDS, 1),
                         seed_of(call)};
    Dealing result = deal_cards(&deal, stock);
    if (result != DEALT) {
        g_autofree char *reason = dealing_sentence(result, &deal, stock);
        return fail(error, FAILURE_INPUT, "%s", reason);
    }
    if (path && !write_file(path, crib_document(&deal, fitting.paper), error))
        return false;
    for (unsigned table = 0; wants_records() && table < deal.tables; table++)
        print_record(record_of_hand(&deal, table));
    if (!wants_records())
        say_deal(out, &deal);
    if (!wants_records() && path)
        say(out, _("%s is your crib sheet."), path);
    return true;
}

const Command deal_command = {
    .name = "deal",
    .synopsis = N_("--tables N --cards K [FILTERS]"),
    .summary = N_("deal a hand to each table, and write the organiser's crib sheet"),
    .description =
        N_("Deals from the catalog's cards that match the filters. No card is dealt twice, "
           "and half of the tables can be won by the second player. -o writes the crib "
           "sheet, as a PDF."),
    .options = OPTIONS(OPT_TABLES, OPT_CARDS, OPT_OUTPUT, OPT_PAPER, OPT_SEED, FILTER_OPTIONS,
                       GAME_OPTIONS, RECORD_OPTIONS),
    .required = OPTIONS(OPT_TABLES, OPT_CARDS),
    .examples = EXAMPLES("nimdeck add --starter",
                         "nimdeck deal --tables 14 --cards 3 --tag starter -o crib.pdf"),
    .run = run,
};
