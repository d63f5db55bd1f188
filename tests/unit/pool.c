/* Both sides of a Machine's map. */
#include "cmd/os/os.h"
#include "tests/unit/test.h"

#include <signal.h>
#include <unistd.h>

enum { DIES = 7, RETIRES = 11, SPINS = 13, HUGE_REPLY = 17, ITEMS = 40 };

typedef struct {
    int signal; /* that ends the worker of the items DIES; 0 if it just exits */
    bool has_troubles;
    GString *log;
} Trial;

static bool square(size_t item, Unpacker *request, GByteArray *reply, void *context) {
    const Trial *trial = context;
    if (trial->has_troubles && item % 20 == DIES)
        _exit(raise(trial->signal));
    for (volatile bool spins = trial->has_troubles && !trial->signal && item == SPINS; spins;)
        continue;
    pack_number(reply, item * item);
    if (item == HUGE_REPLY)
        memset(g_byte_array_set_size(reply, 1 << 22)->data + 64, 0, (1 << 22) - 64);
    return item != RETIRES;
}

static void note_reply(size_t item, Unpacker *reply, void *trial) {
    g_string_append_printf(((Trial *)trial)->log, "%d ", reply ? (int)unpack_number(reply) : -1);
}

static bool run(const Machine *machine, Trial trial, size_t count, unsigned seconds) {
    return machine_map(machine, (Batch){NULL, count, NULL, square, note_reply, &trial, seconds});
}

TEST_EACH(an_item_that_is_too_much_costs_only_its_own_reply, 2) {
    g_autoptr(GString) log = g_string_new(""), expected = g_string_new("");
    Machine machine = this_machine(1 + 2 * _i);
    for (int item = 0; item < ITEMS; item++)
        g_string_append_printf(expected, "%d ",
                               item % 20 == DIES || item == SPINS ? -1 : item * item);
    ck_assert(run(&machine, (Trial){0, true, log}, ITEMS, 1));
    ck_assert_str_eq(log->str, expected->str);
}

TEST(any_other_death_is_a_failure) {
    g_autoptr(GString) log = g_string_new("");
    Machine machine = this_machine(2);
    ck_assert(!run(&machine, (Trial){SIGKILL, true, log}, DIES + 2, 1));
    ck_assert_str_eq(log->str, "0 1 4 9 16 25 36 -1 64 ");
    ck_assert(!run(&machine, (Trial){0, true, log}, DIES + 2, 0));
    ck_assert(run(&machine, (Trial){0, false, log}, ITEMS, 0));
}

TEST(the_serial_side_fails_rather_than_work_in_a_spent_process) {
    g_autoptr(GString) log = g_string_new("");
    Machine machine = {.map = map_serially};
    ck_assert(run(&machine, (Trial){.log = log}, RETIRES + 1, 0));
    ck_assert(!run(&machine, (Trial){.log = g_string_truncate(log, 0)}, RETIRES + 2, 0));
    ck_assert_str_eq(log->str, "0 1 4 9 16 25 36 49 64 81 100 121 -1 ");
}
