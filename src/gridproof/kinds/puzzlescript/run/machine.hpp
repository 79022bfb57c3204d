#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/interpreter.hpp"
#include "gridproof/kinds/puzzlescript/run/movement.hpp"

namespace gridproof::puzzlescript {

/// The result of a key press, after all its `again` turns.
enum class Ending : std::uint8_t {
  unchanged,
  rested,
  won,
  endless,    ///< the chain came back to a position that it had passed
  overlong,   ///< the chain was given up after `kLongestChain` turns
  unsettled,  ///< a tick that may or may not come would change something
};

constexpr bool never_rests(Ending ending) {
  return ending == Ending::endless || ending == Ending::overlong;
}

inline constexpr int kLongestChain = 20'000;

/// Plays turns of one level.
class Machine {
 public:
  struct Options {
    std::string_view seed;
    const Budget* budget = nullptr;
    /// Set if the program omits some objects, whose changes could keep an `again` chain going.
    bool hides_changes = false;
    /// Set if a tick could come at any time. Play ends as `unsettled` if that tick would matter.
    bool fears_ticks = false;
    /// Set if the program was fitted to the board after the opening turn, which is then left out.
    bool is_opened = false;
    /// A position to start from, in place of the program's own. It must outlive the machine.
    std::span<const Word> start = {};  // NOLINT(*-redundant-member-init): may be left out
  };

  Machine(const Program& program, const Options& options);

  Board& board() { return board_; }
  bool has_drawn_at_random() const { return interpreter_.has_drawn_at_random(); }
  void draw_from(DrawSequences& sequences) { interpreter_.draw_from(sequences); }
  std::uint64_t rules_tried() const { return interpreter_.rules_tried(); }

  /// Whether a barred rule has fired since the last call, ignoring cancelled turns and dry runs.
  bool take_barred_rule_fired() { return std::exchange(has_barred_rule_fired_, false); }

  /// Called with the objects that an undo would go back to.
  std::function<void(std::span<const Word>)> on_undo_point;
  /// Called between the turns of a chain.
  std::function<void()> on_again;

  /// Each of these plays a turn and all the `again` turns that follow it.
  Ending start() { return finish_chain(run_opening_turn()); }
  Ending press(Input input) { return finish_chain(finish_turn(input, run_rules(input), true)); }
  Ending restart() { return finish_chain(run_restart()); }

  /// Like `press`, but saves a copy. `now` must be a snapshot of the board as it is.
  Ending press(Input input, const Board::Snapshot& now) {
    return finish_chain(finish_turn(input, run_rules(input, now), true));
  }

 private:
  struct Turn {
    bool has_changed = false;
    bool has_won = false;
    bool asks_again = false;
    bool goes_again = false;
  };

  Commands run_rules(Input input);
  Commands run_rules(Input input, const Board::Snapshot& now);
  bool has_any_player_moved() const;
  Turn finish_turn(Input input, Commands commands, bool can_win);
  Turn run_opening_turn();
  Turn run_restart();
  Ending finish_chain(Turn turn) {
    if (turn.has_won) return Ending::won;
    if (turn.asks_again || options_.fears_ticks) return follow_chain(turn);
    return turn.has_changed ? Ending::rested : Ending::unchanged;
  }
  bool saves_or_wins(Commands commands) const;
  Ending follow_chain(Turn turn);
  bool would_matter(Commands commands);

  const Program& program_;
  Options options_;
  Board board_;
  Interpreter interpreter_;
  Mover mover_;
  bool is_restarting_ = false;
  bool has_barred_rule_fired_ = false;
  const Board::Snapshot* before_ = nullptr;  // the board at the start of the turn
  Board::Snapshot saved_;
  Board::Snapshot before_restart_;
  std::vector<Word> players_;
  std::vector<Word> tortoise_;  // an earlier position of the chain, for Brent's cycle detection
};

}  // namespace gridproof::puzzlescript
