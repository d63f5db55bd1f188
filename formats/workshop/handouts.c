#include "formats/workshop/handouts.h"

#include "cmd/line/settings.h"
#include "cmd/output/output.h"
#include "db/search.h"
#include "formats/draw/deck.h"
#include "formats/draw/lesson.h"
#include "formats/text/terminal.h"
#include "formats/web/page.h"
#include "formats/web/report.h"
#include "formats/workshop/fitting.h"

#include <unistd.h>

typedef struct {
    Report report;
    GPtrArray *cards, *winners;
    Paper paper;
} Materials;

static GBytes *make_report(const Materials *materials) {
    return report_html(&materials->report);
}

static GBytes *make_deck(const Materials *materials) {
    return materials->cards->len
               ? deck_document(materials->cards, materials->paper, false, materials->report.name)
               : NULL;
}

static GBytes *make_winners(const Materials *materials) {
    return materials->winners->len
               ? posters_document(materials->winners, materials->paper, materials->report.name)
               : NULL;
}

static GBytes *make_take_home(const Materials *materials) {
    if (materials->cards->len == 0)
        return NULL;
    const Report *report = &materials->report;
    return take_home_document(report->name, report->entries, report->pictures, report->advice,
                              materials->paper);
}

static GBytes *make_page(const Materials *materials) {
    return page_html(materials->cards, true);
}

static GBytes *make_results(const Materials *materials) {
    GString *csv = g_string_new("");
    for (guint i = 0; i < materials->report.entries->len; i++)
        record_append_csv(csv, record_of_ranked(entry_at(materials->report.entries, i)), i == 0);
    return g_string_free_to_bytes(csv);
}

static const struct {
    const char *name, *purpose;
    GBytes *(*make)(const Materials *materials); /* NULL if there is nothing to put in it */
} handouts[] = {
    {"report.html", N_("the ranking and the reasons, to project"), make_report},
    {"deck.pdf", N_("the cards, to print and cut out"), make_deck},
    {"winner.pdf", N_("the winning graph, large enough for the class"), make_winners},
    {"take-home.pdf", N_("a page for each child"), make_take_home},
    {"play.html", N_("the same cards, to play in a browser"), make_page},
    {"results.csv", N_("the results, for a spreadsheet"), make_results},
};

GStrv handout_paths(const char *folder) {
    GStrv paths = g_new0(char *, G_N_ELEMENTS(handouts) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(handouts); i++)
        paths[i] = g_build_filename(folder, handouts[i].name, NULL);
    return paths;
}

/* The best-placed entries that can be printed. */
static GPtrArray *find_winners(const GPtrArray *cards) {
    GPtrArray *winners = g_ptr_array_new();
    uint32_t best = G_MAXUINT32;
    for (guint i = 0; i < cards->len; i++)
        best = MIN(best, ((const Card *)cards->pdata[i])->entry->place);
    for (guint i = 0; i < cards->len; i++)
        if (((const Card *)cards->pdata[i])->entry->place == best)
            g_ptr_array_add(winners, cards->pdata[i]);
    if (winners->len > 0 && best > 1)
        tell(_("The winner has no card, so winner.pdf shows place %u, the best that has one."),
             best);
    return winners;
}

/* By number, since the order of the ranking would give the values away. The ranking has said why
 * the disqualified have no card. */
static GPtrArray *lay_out_deck(const Call *call, const Entries *entries) {
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++)
        if (entry_at(entries, i)->place)
            g_ptr_array_add(ranked, entry_at(entries, i));
    g_ptr_array_sort(ranked, entries_by_number);
    return lay_out_cards(call, ranked);
}

static bool write_all(const Call *call, Text *out, const Materials *materials, GError **error) {
    g_auto(GStrv) paths = handout_paths(text_of(call, OPT_OUTPUT));
    Table *table = table_new("ll");
    bool written = true;
    for (size_t i = 0; written && paths[i]; i++) {
        GBytes *bytes = handouts[i].make(materials);
        /* A file from an earlier run would pass for this one's. */
        if (!bytes) {
            unlink(paths[i]);
            tell(_("%s was left out, because no drawing can be printed as a card."),
                 handouts[i].name);
        } else if ((written = write_file(paths[i], bytes, error)) && !wants_records()) {
            table_cell(table, STRONG, "%s", paths[i]);
            table_cell(table, PLAIN, "%s", _(handouts[i].purpose));
        }
    }
    say_table(out, table, "  ");
    return written;
}

static GPtrArray *find_twins(const Call *call, const Entries *entries) {
    g_autoptr(Catalog) catalog = open_catalog(call, CATALOG_READ);
    GPtrArray *twins = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(twins, card_twins(catalog, entry_at(entries, i)->card));
    return twins;
}

bool write_handouts(const Call *call, Text *out, const char *name, const Entries *entries,
                    GError **error) {
    Tournament rules = tournament_rules(call);
    g_autoptr(GPtrArray) cards = lay_out_deck(call, entries), winners = find_winners(cards);
    g_autoptr(GPtrArray) pictures = lay_out_pictures(call, entries, cards);
    g_autoptr(GPtrArray) twins = find_twins(call, entries);
    g_autofree Advice *advice = g_new(Advice, entries->len);
    for (guint i = 0; i < entries->len; i++)
        advice[i] = coach(entry_at(entries, i)->graph, rules.caps);
    Materials materials = {{name, &rules, entries, pictures, twins, advice},
                           cards,
                           winners,
                           number_of(call, OPT_PAPER, PAPER_A4)};
    return write_all(call, out, &materials, error);
}
