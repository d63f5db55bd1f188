#include "cmd/line/settings.h"
#include "cmd/operands/intake.h"
#include "cmd/os/walk.h"
#include "cmd/output/output.h"
#include "cmd/output/ranking.h"
#include "db/workshops.h"
#include "formats/read/decode.h"
#include "formats/workshop/handouts.h"

static char *default_name(const Call *call) {
    g_autofree char *path = g_canonicalize_filename(operand_at(call, 0), NULL);
    g_autofree char *name = g_path_get_basename(path);
    return decode_name(name);
}

static bool store(const Call *call, const char *name, const Entries *entries, Changes *changes,
                  GError **error) {
    g_autofree char *absolute = absolute_path(operand_at(call, 0)), *path = decode_name(absolute);
    g_autoptr(Catalog) catalog = open_catalog(call, CATALOG_CREATE);
    g_autofree char *earlier = workshop_path(catalog, name);
    if (earlier && !given(call, OPT_NAME) && !g_str_equal(earlier, path))
        return fail(error, FAILURE_USAGE,
                    _("The catalog already has a workshop “%s”, from %s. Give this one another "
                      "name with --name, or pass --name \"%s\" to replace that one's entries."),
                    name, earlier, name);
    *changes = workshop_store(catalog, name, path, entries);
    return catalog_close(&catalog, error);
}

static void show_changes(const Call *call, Text *out, const char *name, Changes changes) {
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
    g_autofree char *list = words_list(parts, 0), *path = catalog_path(call);
    say(out, _("Workshop “%s” is stored in %s: %s."), name, path, list);
    blank_line(out);
}

static bool run(const Call *call, Text *out, GError **error) {
    g_autofree char *name =
        given(call, OPT_NAME) ? g_strdup(text_of(call, OPT_NAME)) : default_name(call);

    g_auto(GStrv) outputs = handout_paths(text_of(call, OPT_OUTPUT));
    g_autoptr(GPtrArray) entries = entries_new();
    bool complete = intake_all(
        (Intake){.call = call, .with_originals = true, .outputs = (const char **)outputs}, entries,
        error);
    /* Numbers follow the files, since numbers that followed the ranking would give values away. */
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    g_ptr_array_extend(ranked, entries, NULL, NULL);
    rank_entries(call, ranked);
    if (!complete) {
        show_ranking(out, ranked);
        tell("%s", _("Nothing was stored or written, because of what follows."));
        return false;
    }
    Changes changes = {0};
    if (!prepare_folder(text_of(call, OPT_OUTPUT), 0777, error) ||
        !store(call, name, entries, &changes, error))
        return false;
    show_ranking(out, ranked);
    if (!wants_records())
        show_changes(call, out, name, changes);
    return write_handouts(call, out, name, ranked, error);
}

const Command workshop_command = {
    .name = "workshop",
    .synopsis = N_("GAME... -o FOLDER"),
    .summary = N_("check, rank and store a class's drawings, and write the report and the deck"),
    .description = N_("Checks and ranks the drawings, stores them in the catalog, and writes the "
                      "report, the cards and the results in FOLDER. Run it again when a child "
                      "hands in a new version: the other cards keep their numbers."),
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options =
        OPTIONS(OPT_OUTPUT, OPT_NAME, TOURNAMENT_OPTIONS, OPT_PAPER, GAME_OPTIONS, RECORD_OPTIONS),
    .required = OPTIONS(OPT_OUTPUT),
    .examples = EXAMPLES("mkdir -p class && echo 'digraph { A -> {B C}; B -> C }' > class/kite.dot",
                         "nimdeck workshop class -o results --name 'First try'"),
    .run = run,
};
