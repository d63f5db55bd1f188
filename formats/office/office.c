#include "formats/office/office.h"

#include "formats/office/dialects.h"

typedef void Dialect(Package *package);

static Dialect *dialect_of(const char *kind) {
    static const struct {
        const char *kind;
        Dialect *read;
    } dialects[] = {{"xlsx", xlsx_read}, {"docx", docx_read}, {"ods", ods_read}, {"odt", odt_read}};
    for (size_t i = 0; i < G_N_ELEMENTS(dialects); i++)
        if (g_str_equal(kind, dialects[i].kind))
            return dialects[i].read;
    return NULL;
}

bool office_reads(const char *kind) {
    return dialect_of(kind) != NULL;
}

GPtrArray *office_texts(GBytes *zip, const char *kind, Finding *refusal) {
    g_assert(office_reads(kind));
    g_autoptr(Package) package = package_open(zip);
    dialect_of(kind)(package);
    if (!package->is_refused)
        return g_ptr_array_ref(package->texts);
    *refusal = package->refusal;
    return NULL;
}
