#include "cmd/os/worker.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Enough for a DOT graph at the limits. */
#define MEMORY_LIMIT ((rlim_t)4 << 30)

/* Sanitizers and coverage need address space and standard error, and do their work at exit. */
#ifdef INSTRUMENTED
static const bool instrumented = true;
#else
static const bool instrumented = false;
#endif

static void confine(void) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    /* A library that calls exit() would otherwise flush the parent's pending output again. */
    int nowhere = open("/dev/null", O_RDWR);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    struct rlimit memory;
    if (instrumented || getrlimit(RLIMIT_DATA, &memory) != 0)
        return;
    dup2(nowhere, STDERR_FILENO);
    memory.rlim_cur = MIN(memory.rlim_cur, MEMORY_LIMIT);
    setrlimit(RLIMIT_DATA, &memory);
}

static bool send_all(int socket, const GByteArray *bytes) {
    for (size_t sent = 0; sent < bytes->len;) {
        ssize_t count = write(socket, bytes->data + sent, bytes->len - sent);
        if (count < 0)
            return false;
        sent += count;
    }
    return true;
}

/* Returns whether it stopped because there was no more work. */
static bool serve(int socket, const Batch *batch) {
    FILE *requests = fdopen(socket, "rb");
    g_autoptr(GByteArray) request = g_byte_array_new(), reply = g_byte_array_new();
    for (Frame frame; fread(&frame, sizeof frame, 1, requests) == 1;) {
        g_byte_array_set_size(request, frame.size);
        if (fread(request->data, 1, frame.size, requests) != frame.size)
            break;
        /* Processor time rather than the clock's, so that a busy machine changes no result. */
        setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = batch->seconds}, NULL);
        Unpacker in = unpacker(request->data, request->len);
        frame.is_last = !batch->work(frame.item, &in, g_byte_array_set_size(reply, sizeof frame),
                                     batch->context);
        frame.size = reply->len - sizeof frame;
        memcpy(reply->data, &frame, sizeof frame);
        if (!send_all(socket, reply) || frame.is_last)
            return false;
    }
    return true;
}

int worker_start(const Batch *batch, pid_t *process) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0)
        return -1;
    pid_t child = fork();
    if (child < 0)
        close(sockets[0]);
    if (child != 0) {
        close(sockets[1]);
        *process = MAX(child, 0);
        return child > 0 ? sockets[0] : -1;
    }
    close(sockets[0]);
    confine();
    if (serve(sockets[1], batch) && instrumented)
        exit(0);
    _exit(0);
}
