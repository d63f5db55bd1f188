/* Positions lie end to end in one array, each cell in as few bytes as it needs. An open-addressed
 * table, at most three quarters full, leads from a hash to a position's number. A slot keeps the
 * hash, so growing reads no position and a look-up seldom reads more than one.
 *
 * Each operation takes time in proportion to the position's length, on average. A position costs
 * its packed bytes, 4 for its end, and 11 to 22 in the table. */
#include "libanalyze/game/register.h"

#include "libanalyze/pack.h"
#include "libanalyze/random.h"

typedef struct {
    uint32_t hash;
    Vertex after; /* the number plus one; 0 in a free slot */
} Slot;

struct Register {
    Budget *budget;
    GByteArray *bytes;
    GArray *ends; /* position n lies between ends[n] and ends[n + 1] */
    Slot *slots;
    size_t mask;
};

/* GLib's arrays count their bytes in 32 bits. */
#define MOST_BYTES (UINT32_MAX / 2)

Register *register_new(Budget *budget) {
    Register known = {budget, g_byte_array_sized_new(64),
                      g_array_new(false, true, sizeof(uint32_t)), g_new0(Slot, 64), 63};
    g_array_set_size(known.ends, 1);
    return g_memdup2(&known, sizeof known);
}

void register_free(Register *known) {
    g_byte_array_unref(known->bytes);
    g_array_unref(known->ends);
    g_free(known->slots);
    g_free(known);
}

uint32_t register_size(const Register *known) {
    return known->ends->len - 1;
}

static Unpacker bytes_of(const Register *known, Vertex number) {
    const uint32_t *ends = &g_array_index(known->ends, uint32_t, number);
    return unpacker(known->bytes->data + ends[0], ends[1] - ends[0]);
}

static bool holds(const Register *known, Vertex number, Position position) {
    Unpacker in = bytes_of(known, number);
    for (size_t i = 0; i < position.size; i++)
        if (unpack_number(&in) != position.cells[i])
            return false;
    return !in.broken && in.next == in.end;
}

static uint32_t hash_of(Position position) {
    uint64_t hash = position.size;
    for (size_t i = 0; i < position.size; i++)
        hash = (hash ^ hash >> 29 ^ position.cells[i]) * 0x9e3779b97f4a7c15;
    return scramble(hash);
}

static Slot *slot_of(const Register *known, Position position, uint32_t hash) {
    for (size_t at = hash;; at++) {
        Slot *slot = &known->slots[at & known->mask];
        if (!slot->after || (slot->hash == hash && holds(known, slot->after - 1, position)))
            return slot;
    }
}

static void grow(Register *known) {
    g_autofree Slot *old = known->slots;
    size_t size = known->mask + 1;
    known->mask = 2 * size - 1;
    known->slots = g_new0(Slot, 2 * size);
    for (size_t i = 0; i < size; i++) {
        size_t at = old[i].hash;
        while (old[i].after && known->slots[at & known->mask].after)
            at++;
        if (old[i].after)
            known->slots[at & known->mask] = old[i];
    }
    budget_spend(known->budget, (Cost){.bytes = size * sizeof(Slot)});
}

Vertex register_find(const Register *known, Position position) {
    return slot_of(known, position, hash_of(position))->after - 1;
}

Vertex register_add(Register *known, Position position) {
    if (register_size(known) > known->mask / 4 * 3)
        grow(known);
    uint32_t hash = hash_of(position), before = known->bytes->len;
    Slot *slot = slot_of(known, position, hash);
    if (slot->after)
        return slot->after - 1;
    for (size_t i = 0; i < position.size; i++)
        pack_number(known->bytes, position.cells[i]);
    g_array_append_val(known->ends, known->bytes->len);
    *slot = (Slot){hash, register_size(known)};
    budget_spend(known->budget, (Cost){1, known->bytes->len - before + sizeof before, 0});
    if (known->bytes->len > MOST_BYTES)
        known->budget->allowed.bytes = 0;
    return slot->after - 1;
}

Position register_get(const Register *known, Vertex number, GArray *cells) {
    g_assert(number < register_size(known));
    g_array_set_size(cells, 0);
    for (Unpacker in = bytes_of(known, number); in.next < in.end;) {
        Cell cell = unpack_number(&in);
        g_array_append_val(cells, cell);
    }
    return position_in(cells);
}
