#include "cmd/output/ranking.h"

#include "cmd/line/settings.h"
#include "cmd/output/output.h"
#include "formats/text/standings.h"

void rank_entries(const Call *call, Entries *entries) {
    Tournament rules = tournament_rules(call);
    tournament_rank(&rules, entries);
}

void show_ranking(Call *call, const Entries *entries) {
    if (!wants_records(call)) {
        print_ranking(entries);
        return;
    }
    for (guint i = 0; i < entries->len; i++)
        print_record(call, record_of_ranked(entry_at(entries, i)));
}
