#include "libanalyze/workshop/round.h"

static GArray *played_new(void) {
    return g_array_new(false, false, sizeof(Played));
}

Round *round_new(const char *table, int64_t number, int64_t rating) {
    Round round = {g_strdup(table), number, rating, played_new(), played_new(), played_new()};
    return g_memdup2(&round, sizeof round);
}

void round_free(Round *round) {
    g_free(round->table);
    g_array_unref(round->cards);
    g_array_unref(round->removed);
    g_array_unref(round->added);
    g_free(round);
}

int64_t round_value(const Round *round) {
    int64_t sum = 0;
    for (guint i = 0; i < round->cards->len; i++)
        sum ^= played_at(round->cards, i).grundy;
    return sum;
}

/* A card may lie on the table twice, so each one cancels only one. */
void round_compare(Round *round, const Round *before) {
    g_array_append_vals(round->removed, before->cards->data, before->cards->len);
    for (guint i = 0; i < round->cards->len; i++) {
        Played played = played_at(round->cards, i);
        guint at = 0;
        while (at < round->removed->len && played_at(round->removed, at).card != played.card)
            at++;
        if (at < round->removed->len)
            g_array_remove_index(round->removed, at);
        else
            g_array_append_val(round->added, played);
    }
}
