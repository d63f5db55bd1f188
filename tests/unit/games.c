/* Every shortcut against a search that knows only the moves. */
#include "libanalyze/game/sequence.h"
#include "libanalyze/rules/registry.h"
#include "libanalyze/solve/reduce.h"
#include "libanalyze/solve/solution.h"
#include "tests/unit/test.h"

/* In these patterns, each letter stands for a random number from 1 to its place in the alphabet. */
static const char *const samples[][2] = {
    {"nim", "g,e,d"},       {"subtract", "c,g:t,i"}, {"octal", "4.gg:h,d"},
    {"octal", "0.ggg:l,e"}, {"kayles", "i,e"},       {"dawson", "l,g"},
    {"grundy", "n,h"},      {"wythoff", "l,l"},      {"welter", "0,d,1d"},
    {"chomp", "d*d"},       {"chomp", "5,4,d"},      {"cram", "d*d"},
    {"cram", "2*g"},        {"notakto", "a"},        {"sowing", "c,b,0,c,b,c"},
    {"sprouts", "c"}};

static Game *random_game(Random *random, const char *const sample[2]) {
    g_autoptr(GString) operand = g_string_new(sample[0]);
    g_string_append_c(operand, ':');
    for (const char *c = sample[1]; *c; c++)
        if (g_ascii_isalpha(*c))
            g_string_append_printf(operand, "%d", 1 + (int)random_below(random, *c - 'a' + 1));
        else
            g_string_append_c(operand, *c == '*' ? 'x' : *c);
    Game *game = game_parse(rules_named(operand->str), operand->str);
    ck_assert_msg(game, "%s", operand->str);
    return game;
}

typedef struct {
    const Game *game;
    bool misere;
    GHashTable *memo;
} Plain;

static bool collect(Position position, void *options) {
    g_ptr_array_add(options, g_array_append_vals(cells_new(), position.cells, position.size));
    return true;
}

static GPtrArray *options_of(const Game *game, Position position) {
    GPtrArray *options = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    game->rules->moves(game, position, (Receiver){collect, options});
    return options;
}

static Plain plain_new(const Game *game, bool misere) {
    return (Plain){game, misere, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

/* In misère play an ended game is worth 1, so that 0 still means a loss. */
static unsigned plain_value(Plain *plain, Position position) {
    g_autofree char *name = position_name(plain->game, position, BY_ID);
    unsigned known = GPOINTER_TO_UINT(g_hash_table_lookup(plain->memo, name));
    if (known)
        return known - 1;
    g_autoptr(GPtrArray) options = options_of(plain->game, position);
    bool seen[256] = {plain->misere && options->len == 0};
    for (guint i = 0; i < options->len; i++)
        seen[plain_value(plain, position_in(options->pdata[i]))] = true;
    unsigned value = 0;
    while (seen[value])
        value++;
    g_hash_table_insert(plain->memo, g_steal_pointer(&name), GUINT_TO_POINTER(value + 1));
    return value;
}

static bool is_sampled(const Rules *rules) {
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
        if (rules_named(samples[i][0]) == rules)
            return true;
    return false;
}

TEST(every_game_has_a_sample_and_an_example) {
    for (const Rules *const *rules = classic_games; *rules; rules++) {
        g_autoptr(Game) example = game_parse(*rules, (*rules)->example);
        ck_assert_msg(example && is_sampled(*rules), "%s", (*rules)->name);
    }
}

/* The moves in the first summand must be just those that lead to `wanted`. */
static void check_moves(const Solution *solution, Plain *plain, unsigned wanted) {
    g_autoptr(GHashTable) winners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) options = options_of(plain->game, position_in(plain->game->start));
    for (guint i = 0; i < options->len; i++)
        if (plain_value(plain, position_in(options->pdata[i])) == wanted)
            g_hash_table_add(winners,
                             position_name(plain->game, position_in(options->pdata[i]), BY_ID));
    for (guint i = 0; i < solution->moves->len; i++) {
        const Placed *move = placed_at(solution->moves, i);
        if (move->summand > 0)
            continue;
        g_autofree char *name = position_name(plain->game, position_in(move->cells), BY_ID);
        ck_assert_msg(g_hash_table_remove(winners, name), "%s does not win", name);
    }
    ck_assert_uint_eq(g_hash_table_size(winners), 0);
}

static void wander(Game *game, Random *random) {
    g_autoptr(GPtrArray) options = options_of(game, position_in(game->start));
    /* Chomp reads the shape of its bar from the start. */
    if (options->len == 0 || random_below(random, 2) || game->rules == rules_named("chomp"))
        return;
    g_array_unref(game->start);
    game->start = g_array_ref(options->pdata[random_below(random, options->len)]);
}

TEST_EACH(shortcuts_agree_with_plain_search, G_N_ELEMENTS(samples)) {
    for (unsigned round = 0; round < 24; round++) {
        Random random = random_stream(_i, round);
        g_autoptr(GPtrArray) games = games_new();
        Game *game = random_game(&random, samples[_i]);
        wander(game, &random);
        g_ptr_array_add(games, game);
        bool misere = round % 3 == 0;
        Cell heap = misere ? 0 : random_below(&random, 5);
        g_autofree char *beside = g_strdup_printf("nim:%d", (int)heap);
        g_ptr_array_add(games, game_parse(&nim_rules, beside));

        Plain plain = plain_new(game, misere);
        unsigned value = plain_value(&plain, position_in(game->start)) ^ heap;
        Budget budget = budget_for(DEFAULT_POSITIONS);
        g_auto(Solution) solution = {0};
        ck_assert(solve(games, misere, &budget, &solution));
        ck_assert_int_eq(solution.outcome, value ? OUTCOME_FIRST : OUTCOME_SECOND);
        ck_assert(misere || solution.worth.value == value);
        check_moves(&solution, &plain, heap);

        g_autoptr(Graph) graph = NULL;
        Form form = round % (FORM_CARD + 1);
        ck_assert_int_eq(reduce(games, form, &budget, &graph), REDUCED);
        g_auto(Verdict) verdict = verdict_of(graph, (Caps){0}, NULL);
        ck_assert(misere || verdict.grundy == value);
        ck_assert(form == FORM_POSITIONS || form == FORM_COMPONENTS ||
                  verdict.status == STATUS_VALID);
        if (misere && form != FORM_MINIMAL && form != FORM_COMPONENTS) {
            g_autofree bool *wins = misere_wins(graph, verdict.topology);
            ck_assert_int_eq(wins[0], value != 0);
        }
        g_hash_table_unref(plain.memo);
    }
}

static uint32_t quadratic_step(const char *digits, const uint32_t *values, size_t heap) {
    bool seen[4096] = {false};
    for (size_t k = 0; digits[k] && k <= heap; k++) {
        size_t left = heap - k;
        seen[values[left]] |= k > 0 && (digits[k] & (left ? 2 : 1));
        for (size_t a = 1; (digits[k] & 4) && 2 * a <= left; a++)
            seen[values[a] ^ values[left - a]] = true;
    }
    uint32_t value = 0;
    while (seen[value])
        value++;
    return value;
}

TEST_EACH(sparse_space_and_periods_agree_with_the_recurrence, 60) {
    enum { LAST = 1500 };
    Random random = random_stream(5, _i);
    char digits[] = {_i % 4 ? '0' : '4', '0' + random_below(&random, 8),
                     '0' + random_below(&random, 8), '0' + random_below(&random, 8), 0};
    g_autofree char *operand = g_strdup_printf("octal:%c.%s:0", digits[0], digits + 1);
    g_autoptr(Game) game = game_parse(rules_named(operand), operand);
    Budget budget = budget_for(DEFAULT_POSITIONS);
    g_auto(Sequence) sequence = {0};
    ck_assert(sequence_of(game, LAST, &budget, &sequence));
    uint32_t values[LAST + 1] = {0};
    for (size_t heap = 1; heap <= LAST; heap++) {
        values[heap] = quadratic_step(digits, values, heap);
        ck_assert_msg(values[heap] == sequence.values[heap], "%s at %zu", operand, heap);
    }
}
