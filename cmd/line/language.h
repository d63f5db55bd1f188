/* Chooses the language of everything that a person reads. */
#pragma once

/* `wanted` is the value of --lang, or NULL to follow the environment. */
void language_choose(const char *wanted);
