#include "formats/text/verdicts.h"

#include "formats/text/findings.h"
#include "formats/text/terminal.h"

static const Tone status_tones[] = {GOOD, CAUTION, BAD, BAD};

const char *status_word(Status status) {
    static const char *const words[] = {N_("valid"), N_("penalised"), N_("disqualified"),
                                        N_("unreadable")};
    return _(words[status]);
}

const char *entry_headline(const Entry *entry) {
    return entry->title    ? entry->title
           : entry->author ? entry->author
           : entry->file   ? entry->file
                           : "";
}

const char *entry_byline(const Entry *entry) {
    return entry->title ? entry->author : NULL;
}

bool entry_is_titled_by_file(const Entry *entry) {
    const char *slash = entry->file ? strrchr(entry->file, '/') : NULL;
    const char *name = slash ? slash + 1 : entry->file;
    return !entry->author && entry->title && name && g_str_has_prefix(name, entry->title) &&
           name[strlen(entry->title)] == '.';
}

const char *unprintable_words(const Entry *entry) {
    return !entry->graph ? _("its file cannot be read; “nimdeck check” says why")
           : entry->graph->vertices == 0     ? _("it has no vertex")
           : !entry->verdict.topology->order ? _("it goes round in a circle")
                                             : _("it has several starts");
}

char *entry_caption(const Entry *entry) {
    const char *byline = entry_byline(entry);
    return byline ? g_strdup_printf("%s (%s)", entry_headline(entry), byline)
                  : g_strdup(entry_headline(entry));
}

char *entry_reference(const Entry *entry) {
    if (entry->shares_file)
        return entry_caption(entry);
    return entry->card && entry->title ? g_strdup_printf("%s (%s)", entry->file, entry->title)
                                       : g_strdup(entry->file);
}

char *verdict_sentence(const Entry *entry) {
    const Verdict *verdict = &entry->verdict;
    if (!entry->graph)
        return g_strdup(_("unreadable: the fault is in the file, not in the drawing"));
    g_autofree char *size = size_words(entry->graph);
    if (verdict->status == STATUS_DISQUALIFIED)
        return g_strdup_printf(_("disqualified, with %s"), size);
    if (verdict->grundy == UNKNOWN)
        return g_strdup_printf(_("penalised, with no single start, %s"), size);
    return g_strdup_printf(verdict->status == STATUS_VALID ? _("valid card of value %s, with %s")
                                                           : _("penalised, of value %s, with %s"),
                           figure(verdict->grundy).text, size);
}

static const char *decider_words(Decider decider) {
    static const char *const words[] = {
        [BY_PENALISED_LAST] = N_("Below the one above, because penalised drawings come last."),
        [BY_SCORE] = N_("Below the one above, because its score is lower."),
        [BY_VALIDITY] = N_("Same score as the one above, but valid cards come first."),
        [BY_VERTICES] = N_("Same score as the one above, but with more vertices."),
        [BY_ARCS] = N_("Same score and vertices as the one above, but with more arrows."),
        [BY_NOTHING] = N_("Tied with the one above: same score, vertices and arrows."),
    };
    return _(words[decider]);
}

char *place_sentence(const Tournament *rules, const Entry *entry, const Entry *above) {
    g_autoptr(GPtrArray) parts = words_new();
    int64_t best = entry->verdict.best_start;
    if (entry->score == best)
        words_add(parts, _("Score %s."), figure(entry->score).text);
    else
        words_add(parts, _("Score %s: value %s, less a penalty of %s."), figure(entry->score).text,
                  figure(best).text, figure(best - entry->score).text);
    words_add(parts, "%s",
              above ? decider_words(tournament_decider(rules, above, entry))
                    : _("No drawing does better."));
    return words_join(parts, " ");
}

GPtrArray *tournament_sentences(const Tournament *rules) {
    GPtrArray *list = words_new();
    words_add(list, _("A drawing that goes round in a circle is disqualified."));
    if (rules->caps.vertices)
        words_add(list,
                  P_("A drawing may have at most %u vertex.",
                     "A drawing may have at most %u vertices.", rules->caps.vertices),
                  rules->caps.vertices);
    if (rules->caps.arcs)
        words_add(list,
                  P_("A drawing may have at most %u arrow.",
                     "A drawing may have at most %u arrows.", rules->caps.arcs),
                  rules->caps.arcs);
    words_add(list, _("The score is the Grundy value of the start, or of the best start."));
    if (rules->penalised_last)
        words_add(
            list,
            _("Drawings with several starts or several finishes come after all the valid cards."));
    else if (rules->penalty > 0)
        words_add(list,
                  P_("Several starts cost %u point, and several finishes cost as much again.",
                     "Several starts cost %u points, and several finishes cost as much again.",
                     rules->penalty),
                  rules->penalty);
    words_add(list, _("At equal scores valid cards come first, then fewer vertices, then fewer "
                      "arrows. Drawings that are still equal share a place."));
    return list;
}

char *tally_sentence(const size_t counts[STATUS_UNREADABLE + 1]) {
    const char *const formats[] = {
        P_("%s valid", "%s valid", counts[STATUS_VALID]),
        P_("%s penalised", "%s penalised", counts[STATUS_PENALISED]),
        P_("%s disqualified", "%s disqualified", counts[STATUS_DISQUALIFIED]),
        P_("%s unreadable", "%s unreadable", counts[STATUS_UNREADABLE]),
    };
    g_autoptr(GPtrArray) parts = words_new();
    size_t total = 0;
    for (Status status = 0; status <= STATUS_UNREADABLE; status++) {
        total += counts[status];
        if (counts[status] > 0)
            words_add(parts, formats[status], figure(counts[status]).text);
    }
    g_autofree char *list = words_list(parts, 0);
    return g_strdup_printf(P_("%s drawing: %s.", "%s drawings: %s.", total), figure(total).text,
                           list);
}

char *tally_of_entries(const Entries *entries) {
    size_t counts[STATUS_UNREADABLE + 1] = {0};
    for (guint i = 0; i < entries->len; i++)
        counts[entry_at(entries, i)->verdict.status]++;
    return tally_sentence(counts);
}

/* Of the listed vertices, or of all if `vertices` is NULL. */
static char *values_words(const Entry *entry, const GArray *vertices) {
    g_autoptr(GPtrArray) parts = words_new();
    for (uint32_t i = 0; i < (vertices ? vertices->len : entry->graph->vertices); i++) {
        Vertex v = vertices ? vertex_at(vertices, i) : i;
        g_autofree char *name = vertex_word(entry->graph, v);
        words_add(parts, "%s = %u", name, entry->verdict.values[v]);
    }
    return words_join(parts, ", ");
}

char *values_sentence(const Entry *entry) {
    return values_words(entry, NULL);
}

void print_verdict(const Entry *entry) {
    static const char *const marks[] = {"✓", "!", "✗", "?"};
    const Verdict *verdict = &entry->verdict;
    g_autofree char *caption = entry_caption(entry), *sentence = verdict_sentence(entry);
    put(status_tones[verdict->status], "%s ", marks[verdict->status]);
    put(STRONG, "%s", caption);
    if (entry->file && strcmp(entry->file, caption) != 0)
        put(FAINT, "  %s", entry->file);
    if (entry->shares_file && !entry->is_line)
        put(FAINT, _(", graph %u"), entry->index + 1);
    blank_line();
    say_after("  ", status_tones[verdict->status], "%s", sentence);
    for (guint i = 0; i < entry->findings->len; i++) {
        const Finding *finding = finding_at(entry->findings, i);
        g_autofree char *reason = finding_located(finding, entry->graph);
        say_after("  - ", finding_severity(finding) == SEVERITY_NOTE ? FAINT : PLAIN, "%s", reason);
    }
    if (verdict->values && verdict->topology->sources->len > 1) {
        g_autofree char *starts = values_words(entry, verdict->topology->sources);
        say_after("  ", PLAIN, _("values of the starts: %s"), starts);
    }
}

void print_values(const Entry *entry) {
    if (!entry->verdict.values || entry->graph->vertices == 0)
        return;
    g_autofree char *values = values_sentence(entry);
    say_after("  ", PLAIN, _("values: %s"), values);
}

/* The errors of an entry that has some, else its warnings. */
static char *gravest_findings(const Entry *entry) {
    g_autoptr(GPtrArray) reasons = words_new();
    for (guint i = 0; i < entry->findings->len; i++) {
        const Finding *finding = finding_at(entry->findings, i);
        Severity severity = finding_severity(finding);
        if (severity != SEVERITY_NOTE &&
            severity == finding_severity(finding_at(entry->findings, 0)))
            g_ptr_array_add(reasons, finding_located(finding, entry->graph));
    }
    return words_join(reasons, _("; "));
}

static void print_places(const Entries *entries) {
    bool numbered = entry_at(entries, 0)->card > 0;
    Table *table = table_new(numbered ? "rrrrrl" : "rrrrl");
    if (numbered)
        table_headings(table, _("Place"), _("Score"), _("Vertices"), _("Arrows"), _("Card"),
                       _("Drawing"));
    else
        table_headings(table, _("Place"), _("Score"), _("Vertices"), _("Arrows"), _("Drawing"));
    for (guint i = 0; i < entries->len && entry_at(entries, i)->place; i++) {
        const Entry *entry = entry_at(entries, i);
        g_autofree char *caption = entry_caption(entry), *faults = gravest_findings(entry);
        table_cell(table, entry->place == 1 ? STRONG : PLAIN, "%u", entry->place);
        table_cell(table, PLAIN, "%s", figure(entry->score).text);
        table_cell(table, PLAIN, "%s", figure(entry->graph->vertices).text);
        table_cell(table, PLAIN, "%s", figure(entry->graph->arcs).text);
        if (numbered)
            table_cell(table, PLAIN, "%" G_GINT64_FORMAT, entry->card);
        table_cell(table,
                   *faults             ? CAUTION
                   : entry->place == 1 ? STRONG
                                       : PLAIN,
                   "%s%s%s", caption, *faults ? " — " : "", faults);
    }
    table_print(table, "");
    blank_line();
}

static void print_unranked(const Entries *entries, Status status, const char *heading) {
    bool any = false;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entry_at(entries, i);
        if (entry->verdict.status != status)
            continue;
        if (!any)
            say_after("", STRONG, "%s", heading);
        any = true;
        g_autofree char *caption = entry_caption(entry), *faults = gravest_findings(entry);
        if (entry->graph)
            say_after("  - ", PLAIN, "%s — %s", caption, faults);
        else if (entry->author)
            say_after("  - ", PLAIN, "%s (%s) — %s", entry->file, entry->author, faults);
        else
            say_after("  - ", PLAIN, "%s — %s", entry->file, faults);
    }
    if (any)
        blank_line();
}

void print_ranking(const Entries *entries) {
    if (entries->len == 0)
        return;
    if (entry_at(entries, 0)->place)
        print_places(entries);
    print_unranked(entries, STATUS_DISQUALIFIED, _("Disqualified"));
    print_unranked(entries, STATUS_UNREADABLE, _("Files that could not be read"));
    g_autofree char *tally = tally_of_entries(entries);
    say("%s", tally);
}
