#include "formats/text/solutions.h"

#include "formats/text/terminal.h"
#include "formats/text/words.h"

#include <stdio.h>

enum { MOVES_SHOWN = 12, HEADED_BITS = 10 };

static char *worth_words(const Worth *worth) {
    if (!worth->infinite)
        return g_strdup(figure((int64_t)worth->value).text);
    g_autoptr(GPtrArray) exits = words_new();
    for (guint i = 0; i < worth->infinite->len; i++)
        words_add(exits, "%" G_GUINT64_FORMAT, g_array_index(worth->infinite, uint64_t, i));
    g_autofree char *list = words_join(exits, ",");
    return g_strdup_printf("∞(%s)", list);
}

/* Each digit stands under its power of two, while there is room for those. */
static char *binary_row(const Worth *worth, unsigned bits) {
    GString *row = g_string_new("");
    for (unsigned bit = bits; bit-- > 0;) {
        uint64_t power = UINT64_C(1) << bit;
        int width = bits > HEADED_BITS ? 1 : 1 + (int)strlen(figure((int64_t)power).text);
        if (worth)
            g_string_append_printf(row, "%*d", width, (worth->value & power) != 0);
        else if (bits <= HEADED_BITS)
            g_string_append_printf(row, "%*s", width, figure((int64_t)power).text);
    }
    return g_string_free(row, false);
}

static void add_worth(Table *table, Tone tone, const Worth *worth, unsigned bits) {
    g_autofree char *words = worth_words(worth), *row = binary_row(worth, bits);
    table_cell(table, tone, "%s", words);
    table_cell(table, tone, "%s", row);
}

static void print_terms(const Solution *solution, const GPtrArray *names) {
    uint64_t all = 1;
    for (guint i = 0; i < solution->terms->len; i++)
        all |= placed_at(solution->terms, i)->worth.value;
    unsigned bits = solution->worth.infinite ? 0 : g_bit_storage(all);
    g_autofree char *powers = binary_row(NULL, bits);
    Table *table = table_new("llrr");
    table_headings(table, _("Game"), _("Position"), _("Value"), powers);
    for (guint i = 0; i < solution->terms->len; i++) {
        const Placed *term = placed_at(solution->terms, i);
        bool is_first = i == 0 || placed_at(solution->terms, i - 1)->summand != term->summand;
        g_autofree char *position = position_name(game_at(solution->games, term->summand),
                                                  position_in(term->cells), BY_LABEL);
        table_cell(table, PLAIN, "%s", is_first ? (char *)names->pdata[term->summand] : "");
        table_cell(table, PLAIN, "%s", position);
        add_worth(table, PLAIN, &term->worth, bits);
    }
    table_cell(table, STRONG, "%s", _("Nim-sum"));
    table_cell(table, PLAIN, "%s", "");
    add_worth(table, STRONG, &solution->worth, bits);
    table_print(table, "");
    if (bits > 0)
        say_after("", FAINT, "%s",
                  _("A column of the nim-sum is 1 if the 1s above it are odd in number."));
    blank_line();
}

static void print_outcome(const Solution *solution) {
    const char *outcome = outcome_words(solution->outcome);
    g_autofree char *worth = worth_words(&solution->worth);
    if (solution->misere)
        say_after("", STRONG, _("In misère play, where the last move loses, %s."), outcome);
    else if (solution->has_worth)
        say_after("", STRONG, _("The value is %s: %s."), worth, outcome);
    else
        say_after("", STRONG, _("With best play, %s."), outcome);
    if (solution->has_worth && solution->worth.infinite)
        say("%s", _("∞ means that play can be kept going; in brackets are the finite values that "
                    "one move can reach."));
}

static void print_moves(const Solution *solution, const GPtrArray *names) {
    guint count = solution->moves->len;
    say("%s", P_("Winning move:", "Winning moves:", count));
    Table *table = table_new("ll");
    for (guint i = 0; i < MIN(count, MOVES_SHOWN); i++) {
        const Placed *move = placed_at(solution->moves, i);
        const Game *game = game_at(solution->games, move->summand);
        g_autofree char *from = position_name(game, position_in(game->start), BY_LABEL);
        g_autofree char *to = position_name(game, position_in(move->cells), BY_LABEL);
        table_cell(table, PLAIN, "%s", (char *)names->pdata[move->summand]);
        table_cell(table, GOOD, "%s → %s", from, to);
    }
    table_print(table, "  ");
    if (count > MOVES_SHOWN)
        say(_("--json lists %s of them."), figure(count).text);
    if (solution->listed == TOO_COSTLY)
        say("%s", _("There may be others: listing them all would take too long."));
    if (solution->listed == SOME_MAY_CIRCLE)
        say("%s", _("Other moves keep the advantage, but are not sure to bring the end nearer."));
}

void print_solution(const Solution *solution, const GPtrArray *names) {
    if (solution->has_worth && solution->terms->len > 1)
        print_terms(solution, names);
    print_outcome(solution);
    if (solution->moves->len > 0)
        print_moves(solution, names);
    else if (solution->outcome == OUTCOME_FIRST)
        say("%s", _("The first player cannot move, and so has won already."));
    else if (solution->outcome == OUTCOME_SECOND)
        say("%s", _("Whatever the first player does, the second has a winning answer."));
}

/* A short period is a row, so that it shows as columns. */
static size_t row_length(Period period) {
    return period.length == 0 || period.length > 24 ? 20 : period.length * (24 / period.length);
}

void print_sequence(const Sequence *sequence, bool may_have_period) {
    size_t largest = 0, length = row_length(sequence->period);
    for (size_t i = 0; i < sequence->count; i++)
        largest = sequence->values[i] > sequence->values[largest] ? i : largest;
    int heap_width = snprintf(NULL, 0, "%zu", sequence->count - 1);
    int width = snprintf(NULL, 0, "%u", sequence->values[largest]);
    for (size_t i = 0; i < sequence->count; i++) {
        if (i % length == 0)
            put(FAINT, "%*zu |", heap_width, i);
        printf(" %*u", width, sequence->values[i]);
        if ((i + 1) % length == 0 || i + 1 == sequence->count)
            blank_line();
    }
    blank_line();
    say(_("The largest value is %s, first at heap %s."), figure(sequence->values[largest]).text,
        figure((int64_t)largest).text);
    if (sequence->period.length)
        say_after("", STRONG, _("The period is %s from heap %s on, by the Guy-Smith theorem."),
                  figure((int64_t)sequence->period.length).text,
                  figure((int64_t)sequence->period.start).text);
    else if (may_have_period)
        say("%s", _("These values prove no period. A larger --to may."));
}
