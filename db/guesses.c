#include "db/guesses.h"

#include "db/sql.h"

#define COLUMNS "strategy, n, runs, seed, beta, sigma, iterations, is_exact, games"

enum { STRATEGY, N, RUNS, SEED, BETA, SIGMA, ITERATIONS, IS_EXACT, GAMES, TOKEN, COLUMN_COUNT };

static Value sql_real(double real) {
    return (Value){.type = SQLITE_FLOAT, .real = real};
}

void guess_store(Catalog *catalog, const Evaluation *evaluation) {
    const Trial *trial = &evaluation->trial;
    g_autoptr(GByteArray) games = g_byte_array_new();
    evaluation_pack(games, evaluation);
    sql_run(catalog, "INSERT INTO guess_run (" COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            VALUES(sql_text(trial->strategy->name), sql_int(trial->n), sql_int(trial->runs),
                   sql_int((int64_t)trial->seed), sql_real(trial->chain.beta),
                   sql_real(trial->chain.sigma), sql_int(trial->chain.iterations),
                   sql_int(evaluation->is_exact), sql_blob(games->data, games->len)));
}

static Evaluation *load(Catalog *catalog, sqlite3_stmt *row) {
    Chain chain = {sqlite3_column_double(row, BETA), sqlite3_column_double(row, SIGMA),
                   sqlite3_column_int64(row, ITERATIONS)};
    Evaluation *evaluation = evaluation_new(
        (Trial){strategy_named(column_text(row, STRATEGY)), sqlite3_column_int64(row, N),
                sqlite3_column_int64(row, RUNS), sqlite3_column_int64(row, SEED), chain});
    Unpacker games = column_unpacker(row, GAMES);
    evaluation->is_exact = sqlite3_column_int(row, IS_EXACT);
    evaluation_unpack(&games, evaluation);
    if (games.broken || !evaluation->trial.strategy)
        catalog_fail(catalog, CATALOG_DAMAGED);
    return evaluation;
}

GPtrArray *guesses_list(Catalog *catalog) {
    GPtrArray *evaluations = evaluations_new();
    sqlite3_stmt *row = sql_query(catalog, "SELECT " COLUMNS " FROM guess_run ORDER BY id", NULL);
    while (sql_next(catalog, row))
        g_ptr_array_add(evaluations, load(catalog, row));
    return evaluations;
}

void guesses_merge(Catalog *catalog, Catalog *other) {
    sqlite3_stmt *row =
        sql_query(other, "SELECT " COLUMNS ", token FROM guess_run ORDER BY id", NULL);
    while (sql_next(other, row)) {
        Value values[COLUMN_COUNT + 1] = {{0}};
        for (int column = 0; column < COLUMN_COUNT; column++)
            values[column] = column_value(row, column);
        sql_run(catalog,
                "INSERT OR IGNORE INTO guess_run (" COLUMNS
                ", token) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                values);
    }
}
