/* An office file while it is read: its XML parts, the texts made so far, and their limit. */
#pragma once

#include "formats/xml/xml.h"

typedef struct {
    GPtrArray *members;
    GHashTable *unread; /* path to Member */
    GPtrArray *texts;   /* of GBytes */
    uint64_t room;      /* how many more bytes of text may be made */
    bool is_refused;
    Finding refusal;
} Package;

Package *package_open(GBytes *zip);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

/* The first path that fits a pattern with *; or else the pattern, which names no part. */
const char *package_find(const Package *package, const char *pattern);
/* A part that is missing, broken or asked for twice makes the package damaged. */
void package_parse(Package *package, const char *path, const XmlEvents *events, void *listener);
void package_damaged(Package *package);
/* Appends `length` bytes `times` over; or refuses the package, if there is no room for that. */
void package_append(Package *package, GString *out, const char *text, size_t length,
                    uint64_t times);

/* An attribute that counts something, capped far above any limit. */
uint64_t count_in(const XmlElement *element, const char *attribute, uint64_t otherwise);
/* Whether the element has one of the names, which end with NULL. */
#define IS_ONE_OF(element, ...)                                                                    \
    g_strv_contains((const char *const[]){__VA_ARGS__, NULL}, xml_name(element))
