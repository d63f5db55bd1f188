#include "cmd/output/ranking.h"

#include "cmd/line/settings.h"
#include "cmd/output/output.h"
#include "formats/text/standings.h"

void rank_entries(const Call *call, Entries *entries) {
    Tournament rules = tournament_rules(call);
    tournament_rank(&rules, entries);
}

void show_ranking(Text *out, const Entries *entries) {
    if (!wants_records()) {
        say_ranking(out, entries);
        return;
    }
    for (guint i = 0; i < entries->len; i++)
        print_record(record_of_ranked(entry_at(entries, i)));
}
