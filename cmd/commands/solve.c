#include "cmd/commands/command.h"
#include "cmd/operands/allowance.h"
#include "formats/text/solutions.h"

static bool run(const Call *call, Setup *setup, Text *out, GError **error) {
    g_auto(Summands) summands = {0};
    if (!summands_of(setup, call->operands, pawns_of(call), &summands, error))
        return false;
    g_auto(Solution) solution = {0};
    Budget budget = search_budget(setup);
    if (!solve(summands.games, given(call, OPT_MISERE), &budget, &solution))
        return over_budget(setup, summands.text, error);
    if (wants_records())
        print_record(record_of_solution(&solution));
    else
        say_solution(out, &solution, summands.names);
    return true;
}

const Command solve_command = {
    .name = "solve",
    .synopsis = N_("GAME..."),
    .summary = N_("give the value, the winner and the winning moves of a sum of games"),
    .description = N_("Plays the games side by side: a turn is one move in any one of them. Gives "
                      "the value, the winner and the winning moves.\n"
                      "A graph has a pawn on each start, or those that --pawn places. It may have "
                      "cycles: endless play is a draw."),
    .lists_games = true,
    .operands = {1, ANY_NUMBER},
    .options = OPTIONS(OPT_MISERE, PAWN_OPTIONS, GAME_OPTIONS, RECORD_OPTIONS),
    .examples = EXAMPLES("nimdeck solve nim:1,2,4 kayles:12", "nimdeck solve cram:3x4 --misere",
                         "echo 'digraph { A -> B -> C -> A; C -> D }' > ring.dot",
                         "nimdeck solve ring.dot --pawn A --pawn C --rule fermion"),
    .run = run,
};
