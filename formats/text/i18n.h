/* Translations, from compiled .po files. glibc's gettext is not used at run time, because it
 * gives no French on a machine without a French locale. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Marks a sentence and translates it. */
#define _(text) translate(text)
/* Marks a sentence that is translated later. */
#define N_(text) text
/* The same for a sentence that depends on a count. */
#define P_(one, many, count) translate_plural(one, many, count)

/* Speaks `language` from now on. `mo` is its compiled catalog, kept for ever; NULL for English. */
void language_use(const char *language, const char *mo);
/* "en" or "fr". */
const char *language_code(void);

const char *translate(const char *text) G_GNUC_FORMAT(1);
/* Whatever the present language. */
const char *translate_with(const char *mo, const char *text);
const char *translate_plural(const char *one, const char *many, uint64_t count) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);

/* Whether numbers are written 1 234,5 rather than 1,234.5. */
bool language_has_decimal_comma(void);
/* The system's reason for an errno, in the language. */
const char *system_reason(int number);
