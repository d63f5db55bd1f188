#include "libanalyze/machine.h"

bool map_serially(const Machine *machine, const Batch *batch) {
    g_autoptr(GByteArray) request = g_byte_array_new(), reply = g_byte_array_new();
    bool is_fit = true, has_lost = false;
    for (size_t item = 0; batch_has_item(batch, item, g_byte_array_set_size(request, 0)); item++) {
        Unpacker in = unpacker(request->data, request->len);
        has_lost = !is_fit;
        is_fit = is_fit && batch->work(item, &in, g_byte_array_set_size(reply, 0), batch->context);
        Unpacker out = unpacker(reply->data, reply->len);
        batch->done(item, has_lost ? NULL : &out, batch->context);
    }
    return !has_lost;
}
