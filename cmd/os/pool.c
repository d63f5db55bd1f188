#include "cmd/os/pool.h"

#include "cmd/os/worker.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16, MOST_BYTES_WAITING = 8 << 20 };

typedef struct {
    void *task;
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

struct Pool {
    PoolPlan plan;
    Worker *workers;
    GQueue jobs; /* all that are not handed back yet, in order */
    size_t bytes_waiting;
};

Pool *pool_new(PoolPlan plan) {
    Pool *pool = g_new0(Pool, 1);
    pool->plan = plan;
    pool->workers = g_new0(Worker, plan.workers);
    for (unsigned i = 0; i < plan.workers; i++)
        pool->workers[i] = (Worker){.outbox = g_byte_array_new(), .inbox = g_byte_array_new()};
    return pool;
}

/* Shutting down reaches the worker even though its younger siblings inherited the socket. */
static void stop(Worker *worker) {
    shutdown(worker->socket, SHUT_RDWR);
    close(worker->socket);
    waitpid(worker->process, NULL, 0);
    worker->process = 0;
    worker->sent = 0;
    g_byte_array_set_size(worker->inbox, 0);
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
        if (!frame.note)
            stop(worker);
    }
}

static void receive(Worker *worker) {
    uint8_t bytes[READ_SIZE];
    ssize_t count = recv(worker->socket, bytes, sizeof bytes, MSG_DONTWAIT);
    if (count > 0) {
        g_byte_array_append(worker->inbox, bytes, count);
        take_replies(worker);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        finish_job(worker, NULL);
        stop(worker);
    }
}

/* Starts the worker if need be, and sends what its socket will take. */
static struct pollfd feed(Worker *worker, const PoolPlan *plan) {
    if (worker->jobs.length == 0)
        return (struct pollfd){.fd = -1};
    if (!worker->process)
        worker->socket = worker_start(plan, &worker->process);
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
        pool->plan.done(job->task, bytes ? &reply : NULL, pool->plan.context);
    }
}

static void wait_for_news(Pool *pool) {
    g_autofree struct pollfd *sockets = g_new(struct pollfd, pool->plan.workers);
    for (unsigned i = 0; i < pool->plan.workers; i++)
        sockets[i] = feed(&pool->workers[i], &pool->plan);
    poll(sockets, pool->plan.workers, -1);
    for (unsigned i = 0; i < pool->plan.workers; i++)
        if (sockets[i].revents & ~POLLOUT)
            receive(&pool->workers[i]);
    hand_back(pool);
}

static Worker *least_busy(const Pool *pool) {
    Worker *best = pool->workers;
    for (unsigned i = 1; i < pool->plan.workers; i++)
        if (pool->workers[i].jobs.length < best->jobs.length)
            best = &pool->workers[i];
    return best;
}

/* One slow job must not let the replies behind it pile up without bound. */
static bool has_room(const Pool *pool, unsigned backlog) {
    return least_busy(pool)->jobs.length < backlog && pool->bytes_waiting < MOST_BYTES_WAITING &&
           pool->jobs.length < 16 * pool->plan.workers * pool->plan.backlog;
}

void pool_submit(Pool *pool, const GByteArray *request, unsigned seconds, void *task) {
    /* Waiting for half the backlog lets requests travel in batches. */
    if (!has_room(pool, pool->plan.backlog))
        while (!has_room(pool, (pool->plan.backlog + 1) / 2))
            wait_for_news(pool);
    Worker *worker = least_busy(pool);
    Frame frame = {request->len, seconds};
    Job *job = g_new(Job, 1);
    *job = (Job){.task = task, .request_size = sizeof frame + request->len};
    g_byte_array_append(worker->outbox, (const uint8_t *)&frame, sizeof frame);
    g_byte_array_append(worker->outbox, request->data, request->len);
    g_queue_push_tail(&worker->jobs, job);
    g_queue_push_tail(&pool->jobs, job);
    pool->bytes_waiting += job->request_size;
}

void pool_submit_number(Pool *pool, uint64_t number, unsigned seconds, void *task) {
    g_autoptr(GByteArray) request = g_byte_array_new();
    pack_number(request, number);
    pool_submit(pool, request, seconds, task);
}

void pool_drain(Pool *pool) {
    while (pool->jobs.length > 0)
        wait_for_news(pool);
}

void pool_finish(Pool *pool) {
    pool_drain(pool);
    for (Worker *worker = pool->workers; worker < pool->workers + pool->plan.workers; worker++) {
        if (worker->process)
            stop(worker);
        g_byte_array_unref(worker->outbox);
        g_byte_array_unref(worker->inbox);
    }
    g_free(pool->workers);
    g_free(pool);
}
