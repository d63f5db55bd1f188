/* Text for people on standard output: emphasis, wrapped paragraphs and aligned tables. */
#pragma once

#include "formats/text/words.h"

typedef enum { PLAIN, STRONG, FAINT, GOOD, CAUTION, BAD } Tone;

/* Colours are used if `colour`; lines are wrapped at `columns`, unless it is 0. */
void terminal_set_up(bool colour, unsigned columns);

/* Prints part of a line. Control characters in the result become spaces. */
void put(Tone tone, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Prints a wrapped paragraph after `lead`, with which its later lines are aligned. */
void say_after(const char *lead, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define say(...) say_after("", PLAIN, __VA_ARGS__)
void blank_line(void);

/* How many columns the text takes. */
unsigned text_width(const char *text);

typedef struct Table Table;

/* One letter a column: 'l' or 'r' to align it. A last column that is 'l' wraps. */
Table *table_new(const char *alignments);
/* The next cell, row by row. */
void table_cell(Table *table, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* A cell that is a bar, of a length from 0 to 1. */
void table_bar(Table *table, double share);
/* A row of headings, one for each column. */
void table_headings(Table *table, ...);
/* Prints the table and frees it. */
void table_print(Table *table, const char *indent);
