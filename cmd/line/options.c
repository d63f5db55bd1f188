#include "cmd/line/options.h"

#include "db/search.h"
#include "formats/layout/stock.h"
#include "formats/read/decode.h"
#include "formats/text/words.h"
#include "libanalyze/guess/strategy.h"
#include "libanalyze/rules/pawns.h"
#include "libanalyze/solve/reduce.h"

#include <math.h>

#define FLAG(name_, help_)                                                                         \
    { .name = (name_), .help = (help_) }
#define WITH(name_, takes_, argument_, help_, ...)                                                 \
    {                                                                                              \
        .name = (name_), .takes = TAKES_##takes_, .argument = (argument_), .help = (help_),        \
        __VA_ARGS__                                                                                \
    }

#define CHOICES(...)                                                                               \
    .choices = (const char *const[]){__VA_ARGS__},                                                 \
    .choice_count = G_N_ELEMENTS(((const char *const[]){__VA_ARGS__}))

const Option options[OPTION_COUNT] = {
    [OPT_HELP] = {.name = "help", .help = N_("show this help"), .letter = 'h'},
    [OPT_LANG] = WITH("lang", CHOICE, "en|fr", N_("the language; by default the locale's"),
                      CHOICES("en", "fr")),
    [OPT_CATALOG] = WITH("catalog", PATH, N_("FILE"),
                         N_("the catalog; by default $NIMDECK_CATALOG, or nimdeck/catalog.db in "
                            "your data folder"), ),
    [OPT_JOBS] = WITH("jobs", NUMBER, "N", N_("how many workers; results never depend on it"),
                      .least = 1, .most = 256),
    [OPT_JSON] = FLAG("json", N_("print JSON Lines")),
    [OPT_CSV] = FLAG("csv", N_("print CSV, for a spreadsheet")),
    [OPT_SEED] = WITH("seed", NUMBER, "N",
                      N_("fix the random choices; by default a seed is picked and reported"),
                      .most = LARGEST_NUMBER),
    [OPT_FORCE] = FLAG("force", N_("start work that is refused as too long")),
    [OPT_DIRECTION] = WITH("direction", CHOICE, "drawn|stored",
                           N_("follow the arrowheads as drawn (the default), or the direction that "
                              "the file stores"),
                           CHOICES([false] = "drawn", [true] = "stored")),
    [OPT_OUTPUT] = WITH("output", OUTPUT, N_("PATH"), N_("where to write"), .letter = 'o'),
    [OPT_VALUES] = FLAG("values", N_("give every vertex's Grundy value")),
    [OPT_NAME] = WITH("name", NAME, N_("TEXT"),
                      N_("the workshop's name; by default that of the first operand"), ),
    [OPT_PENALTY] = WITH("penalty", NUMBER, "N|last",
                         N_("points lost for several starts, and again for several finishes (1); "
                            "“last” ranks such drawings last instead"),
                         .most = 1000000000, .instead = "last"),
    [OPT_MAX_VERTICES] =
        WITH("max-vertices", NUMBER, "N", N_("disqualify drawings with more vertices"), .least = 1,
             .most = 1000000000),
    [OPT_MAX_ARCS] = WITH("max-arcs", NUMBER, "N", N_("disqualify drawings with more arrows"),
                          .least = 1, .most = 1000000000),
    [OPT_PAPER] = WITH("paper", CHOICE, "a4|letter", N_("the paper (a4)"),
                       CHOICES([PAPER_A4] = "a4", [PAPER_LETTER] = "letter")),
    [OPT_GRUNDY] = WITH("grundy", RANGE, N_("RANGE"),
                        N_("only cards of this value, such as 3, 2..5, ..8 or 4.."), ),
    [OPT_VERTICES] = WITH("vertices", RANGE, N_("RANGE"), N_("only with so many vertices"), ),
    [OPT_ARCS] = WITH("arcs", RANGE, N_("RANGE"), N_("only with so many arrows"), ),
    [OPT_LONGEST] =
        WITH("longest", RANGE, N_("RANGE"), N_("only with so many moves in the longest game"), ),
    [OPT_STATUS] = WITH("status", CHOICE, N_("STATUS"),
                        N_("only valid, penalised, disqualified or unreadable cards"),
                        CHOICES("valid", "penalised", "disqualified", "unreadable")),
    [OPT_AUTHOR] = WITH("author", NAME, N_("NAME"),
                        N_("only by this author, whatever the accents and the case"), ),
    [OPT_WORKSHOP] = WITH("workshop", NAME, N_("NAME"), N_("only from this workshop"), ),
    [OPT_TAG] = WITH("tag", NAME, N_("TAG"), N_("only with this tag; may be repeated"), ),
    [OPT_MISERE_OUTCOME] = WITH("misere-outcome", CHOICE, N_("PLAYER"),
                                N_("only if the first, or the second, player wins in misère play"),
                                CHOICES("first", "second")),
    [OPT_LIKE] = WITH("like", PATH, N_("GAME"), N_("only with the same shape as this graph"), ),
    [OPT_SORT] = WITH("sort", CHOICE, N_("KEY"),
                      N_("sort by a JSON key, such as grundy or title, rather than by number"),
                      CHOICES(SEARCH_KEYS)),
    [OPT_REVERSE] = FLAG("reverse", N_("sort the other way round")),
    [OPT_LIMIT] =
        WITH("limit", NUMBER, "N", N_("stop after N cards"), .least = 1, .most = LARGEST_NUMBER),
    [OPT_COUNT] = FLAG("count", N_("print only how many there are")),
    [OPT_STARTER] = FLAG("starter", N_("add the 56 built-in cards, with the tag “starter”")),
    [OPT_TITLE] = WITH("title", TEXT, N_("TEXT"), N_("set the title"), ),
    [OPT_SET_AUTHOR] = WITH("author", TEXT, N_("NAME"), N_("set the author"), ),
    [OPT_ADD_TAG] = WITH("tag", NAME, N_("TAG"), N_("add a tag; may be repeated"), ),
    [OPT_UNTAG] = WITH("untag", NAME, N_("TAG"), N_("remove a tag; may be repeated"), ),
    [OPT_ERASE_WORKSHOP] = WITH("workshop", NAME, N_("NAME"),
                                N_("erase this workshop, with every attempt that was handed in"), ),
    [OPT_ORIGINAL] = FLAG("original", N_("print the bytes that were handed in")),
    [OPT_SAVE] = FLAG("save", N_("store the result in the catalog")),
    [OPT_SHARD] = WITH("shard", TEXT, "I/M", N_("do only part I of M, counting from 0"), ),
    [OPT_MAX_POSITIONS] = WITH("max-positions", NUMBER, "N",
                               N_("how many positions a search may visit (10,000,000); its time "
                                  "and memory are bounded in proportion"),
                               .least = 1, .most = LARGEST_NUMBER),
    [OPT_MISERE] = FLAG("misere", N_("whoever cannot move wins")),
    [OPT_PAWN] = WITH("pawn", TEXT, N_("VERTEX"), N_("put a pawn there; once for each pawn"), ),
    [OPT_AGAINST] = WITH(
        "against", TEXT,
        N_("VERTEX"),
        N_("put a pawn of the second colour there, which moves second under the arrows rule"), ),
    [OPT_RULE] =
        WITH("rule", CHOICE, N_("RULE"),
             N_("landing on a pawn is allowed (boson, the default), is forbidden "
                "(fermion), removes both (annihilation) or captures the other colour "
                "(clobber); arrows is clobber where each player has a colour"),
             CHOICES([BOSON] = "boson", [FERMION] = "fermion", [ANNIHILATION] = "annihilation",
                     [CLOBBER] = "clobber", [ARROWS] = "arrows")),
    [OPT_FORM] = WITH("form", CHOICE, N_("FORM"),
                      N_("minimal (the default), positions, merged or components"),
                      CHOICES([FORM_POSITIONS] = "positions", [FORM_MERGED] = "merged",
                              [FORM_COMPONENTS] = "components", [FORM_MINIMAL] = "minimal")),
    [OPT_TO] = WITH("to", NUMBER, "N", N_("the last heap"), .most = LARGEST_NUMBER),
    [OPT_SIZE] =
        WITH("size", CHOICE, N_("SIZE"),
             N_("poker (9 to a sheet, for cubes), card (4, the default), half (2) or board (1)"),
             CHOICES([SIZE_POKER] = "poker", [SIZE_CARD] = "card", [SIZE_HALF] = "half",
                     [SIZE_BOARD] = "board")),
    [OPT_BACKS] = FLAG("backs", N_("add the backs, for printing on both sides")),
    [OPT_KEY] = WITH("key", OUTPUT, N_("FILE.pdf"), N_("write the solutions there"), ),
    [OPT_ANONYMOUS] =
        FLAG("anonymous", N_("leave out the names of the authors and of their files")),
    [OPT_COACH] =
        FLAG("coach", N_("suggest the one arrow that mends a drawing, or raises its value")),
    [OPT_TABLES] = WITH("tables", NUMBER, "N", N_("how many tables"), .least = 1, .most = 500),
    [OPT_CARDS] =
        WITH("cards", NUMBER, "K", N_("how many cards for each table"), .least = 1, .most = 20),
    [OPT_RATING] = WITH("rating", NUMBER, "1-5", N_("how interesting the table found the round"),
                        .least = 1, .most = 5),
    [OPT_STRATEGY] = WITH(
        "strategy", CHOICE, N_("NAME"),
        N_("knuth, minimax, random or mcmc; may be repeated; by default all that are quick enough"),
        CHOICES(STRATEGY_NAMES)),
    [OPT_RUNS] = WITH("runs", NUMBER, "R", N_("how many games to simulate (10,000)"), .least = 1,
                      .most = MOST_SECRETS),
    [OPT_SECRET] = WITH("secret", NUMBER, "X", N_("show one game with this secret"), .least = 1,
                        .most = MOST_SECRETS),
    [OPT_BETA] = WITH("beta", REAL, "B", N_("how strongly mcmc shuns contradictions (10)"),
                      .most = LARGEST_NUMBER),
    [OPT_SIGMA] =
        WITH("sigma", REAL, "S", N_("the deviation of mcmc's steps (N/4)"), .most = LARGEST_NUMBER),
    [OPT_ITERATIONS] = WITH("iterations", NUMBER, "K", N_("mcmc's steps for each guess (500)"),
                            .most = LARGEST_NUMBER),
    [OPT_PLOT] =
        WITH("plot", OUTPUT, N_("FILE"),
             N_("draw the distributions, or the mean against several N, as .svg, .png or .pdf"), ),
    [OPT_TREE] = WITH("tree", OUTPUT, N_("FILE"),
                      N_("write the decision tree of minimax, in any format of “convert”"), ),
    [OPT_SAVED] = FLAG("saved", N_("list the saved runs")),
};

static bool parse_range(const char *text, OptionValue *value) {
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (!ends[0])
        return false;
    const char *low = ends[0], *high = ends[1] ? ends[1] : low;
    value->low = 0;
    value->high = LARGEST_NUMBER;
    return (*low || *high) && (!*low || parse_number(low, 0, LARGEST_NUMBER, &value->low)) &&
           (!*high || parse_number(high, value->low, LARGEST_NUMBER, &value->high));
}

/* A decimal comma is welcome too. */
static bool parse_real(const char *text, const Option *option, double *real) {
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    char *end;
    *real = g_ascii_strtod(pointed, &end);
    return end > pointed && !*end && *real >= (double)option->least &&
           *real <= (double)option->most;
}

char *option_choices(const Option *option) {
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (size_t i = 0; i < option->choice_count; i++)
        if (option->choices[i])
            g_ptr_array_add(words, (char *)option->choices[i]);
    return words_join(words, "|");
}

static bool parse_choice(const char *text, const Option *option, int64_t *value, GError **error) {
    for (*value = 0; *value < (int64_t)option->choice_count; ++*value)
        if (g_strcmp0(option->choices[*value], text) == 0)
            return true;
    g_autofree char *choices = option_choices(option);
    return fail(error, FAILURE_USAGE, _("--%s takes one of %s, not “%s”."), option->name, choices,
                text);
}

static bool check(const Option *option, const char *text, OptionValue *value, GError **error) {
    const char *name = option->name;
    switch (option->takes) {
    case TAKES_CHOICE:
        return parse_choice(text, option, &value->low, error);
    case TAKES_NUMBER:
        value->low = -1;
        if (g_strcmp0(text, option->instead) == 0 ||
            parse_number(text, option->least, option->most, &value->low))
            return true;
        if (option->instead)
            return fail(error, FAILURE_USAGE, _("--%s takes a whole number or “%s”, not “%s”."),
                        name, option->instead, text);
        return fail(error, FAILURE_USAGE, _("--%s takes a whole number from %s to %s, not “%s”."),
                    name, figure(option->least).text, figure(option->most).text, text);
    case TAKES_REAL:
        return parse_real(text, option, &value->real) ||
               fail(error, FAILURE_USAGE, _("--%s takes a number from %s to %s, not “%s”."), name,
                    figure(option->least).text, figure(option->most).text, text);
    case TAKES_RANGE:
        return parse_range(text, value) ||
               fail(error, FAILURE_USAGE,
                    _("--%s takes a number or a range, such as 3, 2..5, ..8 or 4.., not “%s”."),
                    name, text);
    case TAKES_NAME:
    case TAKES_PATH:
    case TAKES_OUTPUT:
        return *text || fail(error, FAILURE_USAGE, _("--%s needs a value."), name);
    default:
        return true;
    }
}

bool option_take(const Option *option, const char *text, OptionValue *value, GError **error) {
    if (!value->texts)
        value->texts = words_new();
    bool is_path = option->takes == TAKES_PATH || option->takes == TAKES_OUTPUT;
    char *taken = is_path                         ? g_strdup(text)
                  : option->takes == TAKES_CHOICE ? g_ascii_strdown(text, -1)
                                                  : decode_name(text);
    g_ptr_array_add(value->texts, option->takes == TAKES_NAME ? g_strstrip(taken) : taken);
    return check(option, taken, value, error);
}
