#include "gridproof/kinds/puzzlescript/solve/restart_search.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"
#include "gridproof/kinds/puzzlescript/solve/solver.hpp"
#include "gridproof/search/algorithms/breadth_first.hpp"

namespace gridproof::puzzlescript {
namespace {

bool uses(const Program& program, Commands commands) {
  return (program.commands & commands) == commands;
}

/// Undo helps only in a game with a `restart` rule. Undo keeps the checkpoint, but without such a
/// rule only the restart key reads it, and that key could have been pressed in place of the undo.
bool can_undo_help(const Program& program) {
  return program.game.has_undo && uses(program, kRestart);
}

/// A level with its checkpoint as part of every position, and with restart as a move.
///
/// Positions omit the undo history, so the space over-approximates undo. It offers each board that
/// a move adds to the history, and a restart from anywhere, since the player could undo to where a
/// rule restarts. So it finds every real win, but a win that it finds must be replayed.
class RestartSpace {
 public:
  struct State {
    PositionBits position;
    bool is_won = false;
  };

  struct Move {
    Button button;
    bool is_then_undone = false;
  };

  RestartSpace(Board& board, const Machine::Options& options)
      : program_(board.program()),
        start_(position_on(board)),
        codec_(program_, twice(program_.free_bits), {&start_, 1}, 0, false),
        machine_(std::make_unique<Machine>(program_, options)) {}

  State start() const { return {start_}; }
  static bool is_goal(const State& state) { return state.is_won; }

  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    for (const Button button : {Button::up, Button::down, Button::left, Button::right})
      press(button, state, visit);
    if (program_.game.has_action) press(Button::action, state, visit);
    if (uses(program_, kCheckpoint) && (program_.game.has_restart || can_undo_help(program_)))
      press(Button::restart, state, visit);
  }

  std::size_t key_size() const { return codec_.key_size(); }
  void pack(const State& state, std::span<std::uint8_t> key) const {
    codec_.pack(state.position, key);
  }
  State unpack(std::span<const std::uint8_t> key) const {
    State state = start();
    codec_.unpack(key, state.position);
    return state;
  }

 private:
  static PositionBits position_on(Board& board) {
    const std::span<const Word> words = board.position().first(2 * board.objects().size());
    return {words.begin(), words.end()};
  }

  static PositionBits twice(const PositionBits& bits) {
    PositionBits both = bits;
    both.insert(both.end(), bits.begin(), bits.end());
    return both;
  }

  template <class Visit>
  void press(Button button, const State& state, Visit& visit) const {
    Machine& machine = *machine_;
    Board& board = machine.board();
    board.load(state.position);
    board.draws() = 0;

    std::vector<PositionBits> undo_points;
    machine.on_undo_point = [&](std::span<const Word> objects) {
      if (can_undo_help(program_)) undo_points.emplace_back(objects.begin(), objects.end());
    };
    // Win conditions are checked after a rule's restart, but not after the restart key.
    const bool may_be_rule = button == Button::restart && can_undo_help(program_);
    bool would_win = false;
    const auto check_win = [&] { would_win |= may_be_rule && board.meets_win_conditions(); };
    machine.on_again = check_win;
    const Ending ending =
        button == Button::restart ? machine.restart() : machine.press(static_cast<Input>(button));
    check_win();

    if (machine.has_drawn_at_random() || ending == Ending::unsettled || ending == Ending::overlong)
      throw Uncertainty(machine.has_drawn_at_random());
    if (machine.take_barred_rule_fired() || ending == Ending::endless) return;
    State next{position_on(board), ending == Ending::won || would_win};
    visit(Move{button}, next);
    if (next.is_won) return;
    for (const PositionBits& objects : undo_points) {
      if (std::equal(objects.begin(), objects.end(), state.position.begin())) continue;
      std::ranges::copy(objects, next.position.begin());
      visit(Move{button, true}, next);
    }
  }

  const Program& program_;
  PositionBits start_;
  Codec codec_;
  std::unique_ptr<Machine> machine_;
};

/// Throws `Uncertainty`.
Outcome<RestartSpace::Move> search_from(const Program& program, const Machine::Options& options,
                                        std::span<const Button> after, Budget& budget) {
  Session session(program, options);
  for (const Button button : after) session.press(button);
  if (session.ending() == Ending::unsettled) throw Uncertainty(false);
  if (session.machine().take_barred_rule_fired() && after.empty())
    return {{}, Verdict::unsolvable, {}, {}};
  const RestartSpace space(session.machine().board(), options);
  return breadth_first(space, space.start(), budget);
}

}  // namespace

bool can_restart_help(const Program& program) {
  const bool has_chains = uses(program, kAgain);
  const bool can_go_back = program.game.has_restart || can_undo_help(program);
  return (can_undo_help(program) && has_chains) ||
         (uses(program, kCheckpoint) && can_go_back &&
          (has_chains || program.game.runs_rules_on_start));
}

Outcome<Button> solve_with_restart(const Reach& reach, const Program& program,
                                   std::span<const Button> after, std::string_view seed,
                                   Budget& budget) {
  Outcome<RestartSpace::Move> found;
  const auto attempt = [&](const Program& played, Machine::Options options) {
    if (options.hides_changes && std::ranges::count(after, Button::undo) > 0) return false;
    options.seed = seed;
    try {
      found = search_from(played, options, after, budget);
      return true;
    } catch (const Uncertainty&) {
      return false;
    }
  };
  if (const auto limit =
          run_within_limits([&] { try_bare_first(reach, program, attempt, &budget); }))
    found.limit = limit;

  Outcome<Button> outcome{found, found.verdict, {}, found.limit};
  if (!has_solution(found.verdict)) return outcome;
  for (const auto& [button, is_then_undone] : found.moves) {
    outcome.moves.push_back(button);
    if (is_then_undone) outcome.moves.push_back(Button::undo);
  }
  if (!wins(program, seed, after, outcome.moves))
    return {{0, {}, found.effort}, Verdict::unknown, {}, {}};
  // The space has every useful move but counts an undo as free, so its length is a lower bound.
  if (outcome.moves.size() > found.moves.size()) outcome.verdict = Verdict::solved;
  outcome.lower_bound = static_cast<int>(found.moves.size());
  return outcome;
}

}  // namespace gridproof::puzzlescript
