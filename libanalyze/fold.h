/* Comparing names as people do. */
#pragma once

/* `text` without its accents, strokes, ligatures and letter case. The caller frees it. */
char *fold_name(const char *text);
/* The same, with single spaces between its words. Each character that is neither a letter nor a
 * digit is a word of its own: "L'Œuf!" gives "l ' oeuf !". */
char *fold_words(const char *text);
