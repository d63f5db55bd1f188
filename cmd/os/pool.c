/* Long-lived worker processes, each fed through a socket. The requests of a worker's jobs are kept
 * until they are answered, so that when it dies, only its oldest job is lost and a new worker takes
 * the others. Replies are handed back in the order of the requests. */
#include "cmd/os/pool.h"

#include "cmd/os/os.h"
#include "cmd/os/worker.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* How many jobs may wait for each worker. Those of a stream are tiny, and travel in bundles. */
enum { BACKLOG = 2, STREAM_BACKLOG = 64 };
enum { READ_SIZE = 1 << 16, MOST_BYTES_WAITING = 8 << 20 };

typedef struct {
    size_t request_size; /* with its frame */
    bool finished;
    GByteArray *reply; /* with its frame; NULL if the worker died */
} Job;

typedef struct {
    pid_t process; /* 0 if it is not running */
    int socket;
    GQueue jobs;
    GByteArray *outbox; /* the requests of all its jobs, kept in case it has to be replaced */
    size_t sent;
    GByteArray *inbox;
} Worker;

typedef struct {
    const Batch *batch;
    Worker *workers;
    unsigned count, backlog;
    GQueue jobs; /* all that are not handed back yet, in order */
    size_t handed_back, bytes_waiting;
    bool has_failed;
} Pool;

/* Shutting down reaches the worker even though its younger siblings inherited the socket. Returns
 * whether someone else had ended it. */
static bool stop(Worker *worker) {
    int status = 0;
    shutdown(worker->socket, SHUT_RDWR);
    close(worker->socket);
    waitpid(worker->process, &status, 0);
    worker->process = 0;
    worker->sent = 0;
    g_byte_array_set_size(worker->inbox, 0);
    int sent = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return sent == SIGKILL || sent == SIGTERM || sent == SIGINT || sent == SIGHUP;
}

static void finish_job(Worker *worker, GByteArray *reply) {
    Job *job = g_queue_pop_head(&worker->jobs);
    job->finished = true;
    job->reply = reply;
    g_byte_array_remove_range(worker->outbox, 0, job->request_size);
    worker->sent -= MIN(worker->sent, job->request_size);
}

static void take_replies(Worker *worker) {
    for (Frame frame; worker->inbox->len >= sizeof frame;) {
        memcpy(&frame, worker->inbox->data, sizeof frame);
        size_t size = sizeof frame + frame.size;
        if (worker->inbox->len < size)
            return;
        GByteArray *reply = worker->inbox;
        worker->inbox =
            g_byte_array_append(g_byte_array_new(), reply->data + size, reply->len - size);
        finish_job(worker, g_byte_array_set_size(reply, size));
        if (frame.is_last)
            stop(worker);
    }
}

static void receive(Pool *pool, Worker *worker) {
    uint8_t bytes[READ_SIZE];
    ssize_t count = recv(worker->socket, bytes, sizeof bytes, MSG_DONTWAIT);
    if (count > 0) {
        g_byte_array_append(worker->inbox, bytes, count);
        take_replies(worker);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        finish_job(worker, NULL);
        pool->has_failed |= stop(worker) || !pool->batch->seconds;
    }
}

/* Starts the worker if need be, and sends what its socket will take. */
static struct pollfd feed(Pool *pool, Worker *worker) {
    while (worker->jobs.length > 0 && !worker->process &&
           (worker->socket = worker_start(pool->batch, &worker->process)) < 0) {
        finish_job(worker, NULL);
        pool->has_failed = true;
    }
    if (worker->jobs.length == 0)
        return (struct pollfd){.fd = -1};
    if (worker->sent < worker->outbox->len) {
        ssize_t count = send(worker->socket, worker->outbox->data + worker->sent,
                             worker->outbox->len - worker->sent, MSG_DONTWAIT | MSG_NOSIGNAL);
        worker->sent += MAX(count, 0);
    }
    return (struct pollfd){worker->socket,
                           POLLIN | (worker->sent < worker->outbox->len ? POLLOUT : 0), 0};
}

static void hand_back(Pool *pool) {
    for (Job *job; (job = g_queue_peek_head(&pool->jobs)) && job->finished; g_free(job)) {
        g_queue_pop_head(&pool->jobs);
        pool->bytes_waiting -= job->request_size;
        g_autoptr(GByteArray) bytes = job->reply;
        Unpacker reply = bytes ? unpacker(bytes->data + sizeof(Frame), bytes->len - sizeof(Frame))
                               : unpacker(NULL, 0);
        pool->batch->done(pool->handed_back++, bytes ? &reply : NULL, pool->batch->context);
        if (pool->batch->label)
            progress_show((double)pool->handed_back / (double)pool->batch->count);
    }
}

static void wait_for_news(Pool *pool) {
    g_autofree struct pollfd *sockets = g_new(struct pollfd, pool->count);
    for (unsigned i = 0; i < pool->count; i++)
        sockets[i] = feed(pool, &pool->workers[i]);
    if (!((Job *)g_queue_peek_head(&pool->jobs))->finished)
        poll(sockets, pool->count, -1);
    for (unsigned i = 0; i < pool->count; i++)
        if (sockets[i].revents & ~POLLOUT)
            receive(pool, &pool->workers[i]);
    hand_back(pool);
}

static Worker *least_busy(const Pool *pool) {
    Worker *best = pool->workers;
    for (unsigned i = 1; i < pool->count; i++)
        if (pool->workers[i].jobs.length < best->jobs.length)
            best = &pool->workers[i];
    return best;
}

/* One slow job must not let the replies behind it pile up without bound. */
static bool has_room(const Pool *pool, unsigned backlog) {
    return least_busy(pool)->jobs.length < backlog && pool->bytes_waiting < MOST_BYTES_WAITING &&
           pool->jobs.length < 16 * pool->count * pool->backlog;
}

static void submit(Pool *pool, size_t item, const GByteArray *request) {
    /* Waiting for half the backlog lets requests travel in bundles. */
    if (!has_room(pool, pool->backlog))
        while (!has_room(pool, pool->backlog / 2))
            wait_for_news(pool);
    Worker *worker = least_busy(pool);
    Frame frame = {item, request->len};
    Job *job = g_new0(Job, 1);
    job->request_size = sizeof frame + request->len;
    g_byte_array_append(worker->outbox, (const uint8_t *)&frame, sizeof frame);
    g_byte_array_append(worker->outbox, request->data, request->len);
    g_queue_push_tail(&worker->jobs, job);
    g_queue_push_tail(&pool->jobs, job);
    pool->bytes_waiting += job->request_size;
}

bool map_in_workers(const Machine *machine, const Batch *batch) {
    g_autofree Worker *workers = g_new(Worker, machine->workers);
    g_autoptr(GByteArray) request = g_byte_array_sized_new(4096);
    Pool pool = {batch, workers, machine->workers, batch->next ? STREAM_BACKLOG : BACKLOG};
    for (unsigned i = 0; i < pool.count; i++)
        workers[i] = (Worker){.outbox = g_byte_array_new(), .inbox = g_byte_array_new()};
    if (batch->label)
        progress_start(batch->label);
    for (size_t item = 0; batch_has_item(batch, item, g_byte_array_set_size(request, 0)); item++)
        submit(&pool, item, request);
    while (pool.jobs.length > 0)
        wait_for_news(&pool);
    for (unsigned i = 0; i < pool.count; i++) {
        if (workers[i].process)
            stop(&workers[i]);
        g_byte_array_unref(workers[i].outbox);
        g_byte_array_unref(workers[i].inbox);
    }
    return !pool.has_failed;
}
