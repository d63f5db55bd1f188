#include "cmd/operands/cards.h"

#include "cmd/line/settings.h"
#include "cmd/operands/intake.h"
#include "cmd/os/os.h"

#define CARD_PREFIX "card:"

bool is_card_operand(const char *operand) {
    return g_str_has_prefix(operand, CARD_PREFIX) && !file_exists(operand);
}

bool parse_card_operand(const char *operand, int64_t *card, GError **error) {
    return (g_str_has_prefix(operand, CARD_PREFIX) &&
            parse_number(operand + strlen(CARD_PREFIX), 0, LARGEST_NUMBER, card)) ||
           fail(error, FAILURE_USAGE, _("“%s” does not name a card. Write card:N, as in card:12."),
                operand);
}

bool no_such_card(Catalog **catalog, int64_t card, GError **error) {
    return catalog_is_sound(*catalog)
               ? fail(error, FAILURE_INPUT,
                      _("The catalog has no card %lld. “nimdeck search” lists its cards."),
                      (long long)card)
               : catalog_close(catalog, error);
}

Entry *load_card_operand(const Call *call, const char *operand, bool with_original,
                         GError **error) {
    int64_t card = 0;
    if (!parse_card_operand(operand, &card, error))
        return NULL;
    g_autoptr(Catalog) catalog = open_catalog(call, CATALOG_READ);
    Entry *entry = card_load(catalog, card, with_original);
    if (!entry)
        no_such_card(&catalog, card, error);
    return entry;
}

bool has_filters(const Call *call) {
    for (const OptionId *id = OPTIONS(FILTER_OPTIONS); *id; id++)
        if (given(call, *id))
            return true;
    return false;
}

static Range range_of(const Call *call, OptionId id) {
    return (Range){given(call, id), call->values[id].low, call->values[id].high};
}

bool selection_of(const Call *call, Selection *selection, GError **error) {
    selection->filters = (Filters){
        .tags = call->values[OPT_TAG].texts,
        .grundy = range_of(call, OPT_GRUNDY),
        .vertices = range_of(call, OPT_VERTICES),
        .arcs = range_of(call, OPT_ARCS),
        .longest = range_of(call, OPT_LONGEST),
        .status = text_of(call, OPT_STATUS),
        .author = text_of(call, OPT_AUTHOR),
        .workshop = text_of(call, OPT_WORKSHOP),
        .misere_outcome = text_of(call, OPT_MISERE_OUTCOME),
    };
    selection->liked = entries_new();
    if (!given(call, OPT_LIKE))
        return true;
    if (!intake_graphs((Intake){.call = call, .operands = call->values[OPT_LIKE].texts},
                       selection->liked, error))
        return false;
    selection->filters.like = entry_at(selection->liked, 0);
    return selection->liked->len == 1 ||
           fail(error, FAILURE_USAGE,
                _("--like takes one graph, and there are %u. Name a single one."),
                selection->liked->len);
}

void selection_clear(Selection *selection) {
    g_clear_pointer(&selection->liked, g_ptr_array_unref);
}
