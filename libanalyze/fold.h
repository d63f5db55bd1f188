/* Comparing names as people do. */
#pragma once

/* `text` without its accents and letter case. The caller frees it. */
char *fold_name(const char *text);
