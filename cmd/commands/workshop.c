#include "cmd/commands/command.h"
#include "db/workshops.h"
#include "formats/read/decode.h"
#include "formats/workshop/handouts.h"

static char *default_name(const Call *call) {
    g_autofree char *path = tidy_path(operand_at(call, 0));
    g_autofree char *name = g_path_get_basename(path);
    return decode_name(name);
}

static bool store(const Call *call, const Setup *setup, const char *name, const Entries *entries,
                  Changes *changes, GError **error) {
    g_autofree char *absolute = absolute_path(operand_at(call, 0)), *path = decode_name(absolute);
    g_autoptr(Catalog) catalog = open_catalog(setup, CATALOG_CREATE);
    g_autofree char *earlier = workshop_path(catalog, name);
    if (earlier && !given(call, OPT_NAME) && !g_str_equal(earlier, path))
        return fail(error, FAILURE_USAGE,
                    _("The catalog already has a workshop “%s”, from %s. Give this one another "
                      "name with --name, or pass --name \"%s\" to replace that one's entries."),
                    name, earlier, name);
    *changes = workshop_store(catalog, name, path, entries);
    return catalog_close(&catalog, error);
}

static void show_changes(const Setup *setup, Text *out, const char *name, Changes changes) {
    g_autoptr(GPtrArray) parts = words_new();
    if (changes.added > 0)
        words_add(parts, P_("%u new card", "%u new cards", changes.added), changes.added);
    if (changes.kept > 0)
        words_add(parts, P_("%u unchanged card", "%u unchanged cards", changes.kept), changes.kept);
    if (changes.retired > 0)
        words_add(
            parts,
            P_("%u card replaced or withdrawn", "%u cards replaced or withdrawn", changes.retired),
            changes.retired);
    g_autofree char *list = words_list(parts, 0);
    say(out, _("Workshop “%s” is stored in %s: %s."), name, setup->catalog, list);
    blank_line(out);
}

static GPtrArray *find_twins(const Setup *setup, const Entries *entries) {
    g_autoptr(Catalog) catalog = open_catalog(setup, CATALOG_READ);
    GPtrArray *twins = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(twins, card_twins(catalog, entry_at(entries, i)->card));
    return twins;
}

static char *handout_path(const char *folder, Handout handout) {
    g_autofree char *name = handout_file_name(handout);
    return g_build_filename(folder, name, NULL);
}

static bool write_handouts(const char *folder, GPtrArray *made, Text *out, GError **error) {
    Table *table = table_new("ll");
    bool written = true;
    for (Handout handout = 0; written && handout < HANDOUT_COUNT; handout++) {
        g_autofree char *path = handout_path(folder, handout), *name = handout_file_name(handout);
        GBytes *bytes = g_steal_pointer(&made->pdata[handout]);
        /* A file from an earlier run would pass for this one's. */
        if (!bytes) {
            remove_file(path);
            tell(_("%s was left out, because no drawing can be printed as a card."), name);
        } else if ((written = write_file(path, bytes, error)) && !wants_records()) {
            table_cell(table, STRONG, "%s", path);
            table_cell(table, PLAIN, "%s", handout_purpose(handout));
        }
    }
    say_table(out, table, "  ");
    return written;
}

static bool run(const Call *call, Setup *setup, Text *out, GError **error) {
    const char *folder = text_of(call, OPT_OUTPUT);
    g_autofree char *name =
        given(call, OPT_NAME) ? g_strdup(text_of(call, OPT_NAME)) : default_name(call);
    for (Handout handout = 0; handout < HANDOUT_COUNT; handout++)
        g_ptr_array_add(setup->outputs, handout_path(folder, handout));
    g_autoptr(GPtrArray) entries = entries_new(), ranked = g_ptr_array_new();
    bool complete = intake_all(setup, call->operands, entries, error);
    /* Numbers follow the files, since numbers that followed the ranking would give values away. */
    g_ptr_array_extend(ranked, entries, NULL, NULL);
    Workshop workshop = {name, tournament_of(call), ranked};
    tournament_rank(&workshop.rules, ranked);
    if (!complete) {
        print_ranking(ranked);
        tell("%s", _("Nothing was stored or written, because of what follows."));
        return false;
    }
    Changes changes = {0};
    if (!prepare_folder(folder, 0777, error) || !store(call, setup, name, entries, &changes, error))
        return false;
    print_ranking(ranked);
    if (!wants_records())
        show_changes(setup, out, name, changes);
    output_flush();
    g_autoptr(GPtrArray) twins = find_twins(setup, ranked);
    workshop.twins = twins;
    Fitting fitting = fitting_of(call, setup);
    g_autoptr(GPtrArray) made = make_handouts(&workshop, &fitting, error);
    tell_all(setup->notes);
    return made && write_handouts(folder, made, out, error);
}

const Command workshop_command = {
    .name = "workshop",
    .synopsis = N_("GAME... -o FOLDER"),
    .summary = N_("check, rank and store a class's drawings, and write the report and the deck"),
    .description = N_("Checks and ranks the drawings, stores them in the catalog, and writes the "
                      "report, the cards and the results in FOLDER. Run it again when a child "
                      "hands in a new version: the other cards keep their numbers."),
    .operands = {1, ANY_NUMBER},
    .options =
        OPTIONS(OPT_OUTPUT, OPT_NAME, TOURNAMENT_OPTIONS, OPT_PAPER, GAME_OPTIONS, RECORD_OPTIONS),
    .required = OPTIONS(OPT_OUTPUT),
    .examples = EXAMPLES("mkdir -p class && echo 'digraph { A -> {B C}; B -> C }' > class/kite.dot",
                         "nimdeck workshop class -o results --name 'First try'"),
    .needs_originals = true,
    .run = run,
};
