#include "formats/text/tables.h"

#include "formats/text/words.h"

char *winning_move_words(const Deal *deal, unsigned table) {
    Arc move;
    const Entry *card = hand_winning_move(deal, table, &move);
    if (!card)
        return NULL;
    g_autofree char *number = card_words(card->card);
    g_autofree char *from = vertex_word(card->graph, move.from),
                    *to = vertex_word(card->graph, move.to);
    return g_strdup_printf(_("%s: %s → %s"), number, from, to);
}

static char *numbers_words(const GArray *cards, const char *separator) {
    g_autoptr(GPtrArray) numbers = words_new();
    for (guint i = 0; i < cards->len; i++)
        words_add(numbers, played_at(cards, i).card == UNKNOWN ? "?" : "%lld",
                  (long long)played_at(cards, i).card);
    return words_join(numbers, separator);
}

/* The cards, their values with the nim-sum, and the winner. */
static void add_hand(Table *table, const Round *round) {
    g_autoptr(GPtrArray) values = words_new();
    for (guint i = 0; i < round->cards->len; i++)
        words_add(values, "%s", figure(played_at(round->cards, i).grundy).text);
    g_autofree char *numbers = numbers_words(round->cards, " "), *sum = words_join(values, " ⊕ ");
    table_cell(table, PLAIN, "%s", numbers);
    table_cell(table, PLAIN, values->len > 1 ? "%s = %s" : "%s", sum,
               figure(round_value(round)).text);
    table_cell(table, PLAIN, "%s", round_value(round) ? _("first player") : _("second player"));
}

void say_deal(Text *out, const Deal *deal) {
    Table *table = table_new("rllll");
    table_headings(table, _("Table"), _("Cards"), _("Nim-sum"), _("Winner"), _("Winning move"));
    for (unsigned t = 0; t < deal->tables; t++) {
        g_autoptr(Round) round = hand_as_round(deal, t);
        g_autofree char *move = winning_move_words(deal, t);
        table_cell(table, STRONG, "%u", t + 1);
        add_hand(table, round);
        table_cell(table, PLAIN, "%s", move ? move : "");
    }
    say_table(out, table, "");
    blank_line(out);
    say(out, _("--seed %llu deals the same again."), (unsigned long long)deal->seed);
}

static char *stock_words(const Entries *stock) {
    g_autoptr(GPtrArray) piles = words_new();
    for (int64_t value = 0, seen = 0; seen < stock->len; value++) {
        unsigned count = 0;
        for (guint i = 0; i < stock->len; i++)
            count += entry_at(stock, i)->verdict.grundy == value;
        if (count > 0)
            words_add(piles, _("%s of value %s"), figure(count).text, figure(value).text);
        seen += count;
    }
    return words_list(piles, 0);
}

char *dealing_sentence(Dealing result, const Deal *deal, const Entries *stock) {
    unsigned needed = deal->tables * deal->hand_size, zeros = deal->tables / 2;
    g_autofree char *piles = stock_words(stock);
    g_autoptr(GPtrArray) parts = words_new();
    if (result == DEAL_LACKS_CARDS)
        words_add(parts,
                  P_("This deal takes %u cards: %u is missing.",
                     "This deal takes %u cards: %u are missing.", needed - stock->len),
                  needed, needed - stock->len);
    else if (result == DEAL_LACKS_ZEROS)
        words_add(parts,
                  P_("The cards (%s) cannot make %u hand of nim-sum 0: cards of value 0, or of "
                     "equal values, are missing.",
                     "The cards (%s) cannot make %u hands of nim-sum 0: cards of value 0, or of "
                     "equal values, are missing.",
                     zeros),
                  piles, zeros);
    else if (result == DEAL_LACKS_VARIETY)
        words_add(parts,
                  _("The cards (%s) cannot also make the hands that the first player wins: cards "
                    "of other values are missing."),
                  piles);
    else
        words_add(parts, _("A long search found no deal in these cards (%s)."), piles);
    words_add(parts, "%s",
              _("Widen the filters, deal fewer cards, or add some with “nimdeck add --starter”."));
    return words_join(parts, " ");
}

static char *change_words(const Round *round) {
    g_autofree char *out = numbers_words(round->removed, ", "),
                    *in = numbers_words(round->added, ", ");
    if (*out && *in)
        return g_strdup_printf(_("swapped %s for %s"), out, in);
    if (*out || *in)
        return g_strdup_printf(*in ? _("added %s") : _("removed %s"), *in ? in : out);
    return g_strdup(round->number > 1 ? _("the same cards") : "");
}

void say_rounds(Text *out, Round *const *rounds, size_t count) {
    Table *table = table_new("lrlllll");
    table_headings(table, _("Table"), _("Round"), _("Cards"), _("Nim-sum"), _("Winner"),
                   _("Interest"), _("Change"));
    for (size_t i = 0; i < count; i++) {
        const Round *round = rounds[i];
        g_autofree char *change = change_words(round);
        int stars = (int)CLAMP(round->rating, 0, 5) * (int)strlen("★");
        table_cell(table, STRONG, "%s",
                   i > 0 && g_str_equal(rounds[i - 1]->table, round->table) ? "" : round->table);
        table_cell(table, PLAIN, "%s", figure(round->number).text);
        add_hand(table, round);
        table_cell(table, PLAIN, "%.*s", stars, "★★★★★");
        table_cell(table, PLAIN, "%s", change);
    }
    say_table(out, table, "");
}

void say_ratings(Text *out, Round *const *rounds, size_t count) {
    double totals[2] = {0}, rated[2] = {0};
    for (size_t i = 0; i < count; i++)
        if (rounds[i]->rating != UNKNOWN) {
            totals[round_value(rounds[i]) != 0] += (double)rounds[i]->rating;
            rated[round_value(rounds[i]) != 0]++;
        }
    if (rated[0] == 0 || rated[1] == 0)
        return;
    blank_line(out);
    say(out, _("Mean interest: %s for the rounds of nim-sum 0, and %s for the others."),
        figure_real(totals[0] / rated[0], 1).text, figure_real(totals[1] / rated[1], 1).text);
}
