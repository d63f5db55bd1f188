#include "cmd/operands/intake.h"

#include "cmd/line/settings.h"
#include "cmd/operands/cards.h"
#include "cmd/operands/classics.h"
#include "cmd/os/os.h"
#include "cmd/os/pool.h"
#include "cmd/os/walk.h"
#include "formats/read/decode.h"
#include "formats/read/reading.h"
#include "formats/registry.h"
#include "formats/text/findings.h"
#include "formats/text/words.h"

enum { READER_BACKLOG = 64, READER_SECONDS = 120 };

typedef struct {
    Intake intake;
    Caps caps;
    void (*take)(Entry *entry, void *data);
    void *data;
    Pool *readers;
    size_t sources_found;
} Stream;

/* In a worker. The request is a path to map, or else the bytes. */
static bool read_source(Unpacker *request, GByteArray *reply, void *context) {
    const Stream *stream = context;
    const char *path = unpack_text(request);
    size_t size;
    const void *data = unpack_block(request, &size);
    g_autoptr(GBytes) bytes = path ? map_file(path) : g_bytes_new_static(data, size);
    bool spent = false, as_stored = number_of(stream->intake.call, OPT_DIRECTION, 0) == 1;
    g_autoptr(GPtrArray) entries = bytes ? read_entries(bytes, as_stored, &spent) : entries_new();
    pack_number(reply, entries->len);
    for (guint i = 0; i < entries->len; i++)
        entry_pack(reply, entry_at(entries, i));
    return !spent;
}

/* The file's name without its endings: "kite" for kite.dot.txt. */
static char *title_from_name(const char *path) {
    const char *slash = strrchr(path, '/');
    char *title = g_strdup(slash ? slash + 1 : path);
    for (char *dot; (dot = strrchr(title, '.')) && dot > title;) {
        static const char *const endings[] = {"dot", "gv",  "graphml", "xml",      "json",
                                              "d6",  "txt", "gz",      "graphmlz", NULL};
        g_autofree char *ending = g_ascii_strdown(dot + 1, -1);
        if (!g_strv_contains(endings, ending))
            break;
        *dot = '\0';
    }
    return title;
}

static void hand_over(const Stream *stream, const Source *source, Entry *entry) {
    entry->file = g_strdup(source->file);
    entry->inner_path = g_strdup(source->inner_path);
    entry->origin = g_strdup(source->origin);
    if (!entry->title && !entry->author)
        entry->title = title_from_name(source->inner_path);
    if (!entry->original && source->bytes && stream->intake.with_originals)
        entry->original = g_bytes_ref(source->bytes);
    entry_judge(entry, stream->caps);
    stream->take(entry, stream->data);
}

static void source_was_read(void *task, Unpacker *reply, void *context) {
    g_autoptr(Source) source = task;
    size_t count = reply ? unpack_count(reply) : 0;
    if (count == 0)
        hand_over(
            context, source,
            entry_unreadable((Finding){.kind = FINDING_READER_STOPPED, .number = READER_SECONDS}));
    for (size_t index = 0; index < count; index++) {
        Entry *entry = entry_unpack(reply);
        entry->index = index;
        entry->shares_file = count > 1;
        hand_over(context, source, entry);
    }
}

static void source_was_found(Source *source, void *data) {
    Stream *stream = data;
    stream->sources_found++;
    if (!source->bytes) {
        pool_drain(stream->readers);
        hand_over(stream, source, entry_unreadable(source->refusal));
        source_free(source);
        return;
    }
    size_t size = source->mapped_from ? 0 : g_bytes_get_size(source->bytes);
    g_autoptr(GByteArray) request = g_byte_array_sized_new(size + 16);
    pack_text(request, source->mapped_from);
    pack_block(request, g_bytes_get_data(source->bytes, NULL), size);
    pool_submit(stream->readers, request, READER_SECONDS, source);
}

/* A folder's earlier printouts are passed over. A graph that is in the way is an error instead. */
static bool is_printout(const char *path) {
    return is_folder(path) || g_regex_match_simple("\\.(pdf|png|svg|html|csv)$", path,
                                                   G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void list_own_files(const Intake *intake, GPtrArray *outputs, GPtrArray *skipped) {
    g_autofree char *catalog = catalog_path(intake->call);
    words_add(skipped, "%s", catalog);
    words_add(skipped, "%s-journal", catalog);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options[id].takes == TAKES_OUTPUT && given(intake->call, id))
            g_ptr_array_add(outputs, (char *)text_of(intake->call, id));
    for (const char *const *output = intake->outputs; output && *output; output++)
        g_ptr_array_add(outputs, (char *)*output);
    for (guint i = 0; i < outputs->len; i++)
        if (is_printout(outputs->pdata[i]))
            words_add(skipped, "%s", (char *)outputs->pdata[i]);
    g_ptr_array_add(outputs, NULL);
    g_ptr_array_add(skipped, NULL);
}

/* For an entry that comes from no file. It waits for its turn behind those that do. */
static bool take_ready(Stream *stream, Entry *entry, const char *operand) {
    if (!entry)
        return false;
    pool_drain(stream->readers);
    g_free(entry->file);
    entry->file = decode_name(operand);
    entry->inner_path = g_strdup(entry->file);
    entry->origin = g_strdup(entry->file);
    entry->index = 0;
    entry_judge(entry, stream->caps);
    stream->take(entry, stream->data);
    return true;
}

static bool take_operand(Stream *stream, const Walk *walk, const char *operand, GError **error) {
    if (is_card_operand(operand))
        return take_ready(
            stream,
            load_card_operand(stream->intake.call, operand, stream->intake.with_originals, error),
            operand);
    if (is_classic_operand(operand))
        return take_ready(stream, classic_entry(stream->intake.call, operand, error), operand);
    if (parse_number(operand, 1, LARGEST_NUMBER, &(int64_t){0}) && !file_exists(operand))
        return fail(error, FAILURE_INPUT,
                    _("There is no file %s. For the card of that number, write card:%s."), operand,
                    operand);
    size_t before = stream->sources_found;
    return walk_operand(walk, operand, error) &&
           (stream->sources_found > before ||
            fail(error, FAILURE_INPUT, _("There is no file in %s. Put the drawings there first."),
                 operand));
}

/* Keeps every message, and the gravest exit status. */
static void add_problem(GError **problems, GError *problem) {
    if (*problems && (*problems)->domain != FAILURE) {
        g_error_free(problem);
        return;
    }
    if (*problems && problem->domain == FAILURE) {
        g_prefix_error(&problem, "%s\n", (*problems)->message);
        problem->code = MAX(problem->code, (*problems)->code);
    }
    g_clear_error(problems);
    *problems = problem;
}

bool intake_each(Intake intake, void (*take)(Entry *entry, void *data), void *data,
                 GError **error) {
    const GPtrArray *operands = intake.operands ? intake.operands : intake.call->operands;
    Stream stream = {
        .intake = intake, .caps = tournament_rules(intake.call).caps, .take = take, .data = data};
    stream.readers = pool_new((PoolPlan){read_source, source_was_read, &stream,
                                         worker_count(intake.call), READER_BACKLOG});
    g_autoptr(GPtrArray) outputs = g_ptr_array_new(), skipped = words_new();
    list_own_files(&intake, outputs, skipped);
    Walk walk = {(const char **)outputs->pdata, (const char **)skipped->pdata, source_was_found,
                 &stream};
    GError *problems = NULL;
    for (guint i = 0; i < operands->len; i++) {
        GError *problem = NULL;
        if (!take_operand(&stream, &walk, operands->pdata[i], &problem))
            add_problem(&problems, problem);
    }
    pool_finish(stream.readers);
    if (problems)
        g_propagate_error(error, problems);
    return !problems;
}

static void collect(Entry *entry, void *entries) {
    g_ptr_array_add(entries, entry);
}

bool intake_all(Intake intake, Entries *entries, GError **error) {
    return intake_each(intake, collect, entries, error);
}

bool intake_graphs(Intake intake, Entries *entries, GError **error) {
    if (!intake_all(intake, entries, error))
        return false;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entry_at(entries, i);
        if (entry->graph)
            continue;
        g_autofree char *reason = unreadable_sentence(entry);
        return fail(error, FAILURE_INPUT, "%s", reason);
    }
    return true;
}
