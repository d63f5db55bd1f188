#include "cmd/os/pool.h"
#include "tests/unit/test.h"

#include <signal.h>

enum { CRASHES = 7, RETIRES = 11, SPINS = 13, HUGE_REPLY = 17, JOBS = 40 };

static bool square(Unpacker *request, GByteArray *reply, void *context) {
    uint64_t number = unpack_number(request);
    if (number % 20 == CRASHES)
        raise(SIGKILL);
    for (volatile bool spinning = number == SPINS; spinning;)
        continue;
    pack_number(reply, number * number);
    if (number == HUGE_REPLY)
        memset(g_byte_array_set_size(reply, 1 << 22)->data + 64, 0, (1 << 22) - 64);
    return number != RETIRES;
}

static void note_reply(void *task, Unpacker *reply, void *log) {
    g_string_append_printf(log, "%d=%d ", GPOINTER_TO_INT(task),
                           reply ? (int)unpack_number(reply) : -1);
}

TEST_EACH(a_bad_job_costs_only_its_own_reply, 2) {
    g_autoptr(GString) log = g_string_new(""), expected = g_string_new("");
    Pool *pool = pool_new((PoolPlan){square, note_reply, log, 1 + 2 * _i, 4});
    for (int job = 0; job < JOBS; job++) {
        pool_submit_number(pool, job, 1, GINT_TO_POINTER(job));
        g_string_append_printf(expected, "%d=%d ", job,
                               job % 20 == CRASHES || job == SPINS ? -1 : job * job);
    }
    pool_finish(pool);
    ck_assert_str_eq(log->str, expected->str);
}
