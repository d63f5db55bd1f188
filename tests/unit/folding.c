/* Names and words, as a search compares them. */
#include "libanalyze/fold.h"
#include "tests/unit/test.h"

static const struct {
    const char *text, *name, *words;
} samples[] = {
    {"", "", ""},
    {" Le  Pont 2 ", " le  pont 2 ", "le pont 2"},
    {"Cœur ÆGIR", "coeur aegir", "coeur aegir"},
    {"Øre Łódź Đà Straße ǿ", "ore lodz da strasse o", "ore lodz da strasse o"},
    {"ﬁn Ｐｏｎｔ２", "fin pont2", "fin pont2"},
    {"pont🥳🥳", "pont🥳🥳", "pont 🥳 🥳"},
    {"L'Œuf\u00a0!", "l'oeuf !", "l ' oeuf !"},
    {"Лиса-2", "лиса-2", "лиса - 2"},
    {"A\xff", "a\xff", "a \ufffd"},
};

TEST_EACH(folding_leaves_plain_letters, G_N_ELEMENTS(samples)) {
    g_autofree char *name = fold_name(samples[_i].text), *words = fold_words(samples[_i].text);
    ck_assert_str_eq(name, samples[_i].name);
    ck_assert_str_eq(words, samples[_i].words);
}
