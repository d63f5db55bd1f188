#include "formats/text/failure.h"

G_DEFINE_QUARK(nimdeck_failure, failure)

bool fail(GError **error, Failure failure, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(FAILURE, failure, format, arguments));
    va_end(arguments);
    return false;
}
