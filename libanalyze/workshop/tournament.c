#include "libanalyze/workshop/tournament.h"

static bool competes(const Entry *entry) {
    return entry->verdict.status <= STATUS_PENALISED;
}

static int64_t score_of(const Tournament *rules, const Verdict *verdict) {
    int64_t faults = (verdict->topology->sources->len > 1) + (verdict->topology->sinks->len > 1);
    return verdict->best_start - (rules->penalised_last ? 0 : faults * rules->penalty);
}

/* Less is better. */
static int64_t standing(const Tournament *rules, const Entry *entry, Decider decider) {
    const int64_t standings[] = {
        [BY_PENALISED_LAST] = rules->penalised_last ? entry->verdict.status : 0,
        [BY_SCORE] = -entry->score,
        [BY_VALIDITY] = entry->verdict.status,
        [BY_VERTICES] = entry->graph->vertices,
        [BY_ARCS] = entry->graph->arcs,
        [BY_NOTHING] = 0,
    };
    return standings[decider];
}

Decider tournament_decider(const Tournament *rules, const Entry *a, const Entry *b) {
    Decider decider = 0;
    while (decider < BY_NOTHING && standing(rules, a, decider) == standing(rules, b, decider))
        decider++;
    return decider;
}

static int compare(const void *left, const void *right, void *rules) {
    const Entry *a = *(Entry *const *)left, *b = *(Entry *const *)right;
    if (!competes(a) || !competes(b))
        return (int)a->verdict.status - (int)b->verdict.status;
    Decider decider = tournament_decider(rules, a, b);
    int64_t gap = standing(rules, a, decider) - standing(rules, b, decider);
    return (gap > 0) - (gap < 0);
}

void tournament_rank(const Tournament *rules, Entries *entries) {
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entry_at(entries, i);
        entry->place = 0;
        entry->score = competes(entry) ? score_of(rules, &entry->verdict) : 0;
    }
    g_ptr_array_sort_with_data(entries, compare, (void *)rules);
    for (guint i = 0; i < entries->len && competes(entry_at(entries, i)); i++) {
        Entry *entry = entry_at(entries, i), *above = i > 0 ? entry_at(entries, i - 1) : NULL;
        bool tied = above && tournament_decider(rules, above, entry) == BY_NOTHING;
        entry->place = tied ? above->place : i + 1;
    }
}
