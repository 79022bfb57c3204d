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

/// How a key ends, with all its `again` turns.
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
    /// The program leaves out objects whose changes could keep an `again` chain going.
    bool hides_changes = false;
    /// A tick could come at any time, which is to end play as `unsettled` if it would matter.
    bool fears_ticks = false;
  };

  Machine(const Program& program, const Options& options);

  Board& board() { return board_; }
  bool has_drawn_at_random() const { return interpreter_.has_drawn_at_random(); }

  /// Whether a rule that is to be avoided has fired since the last call, in a turn that counted.
  bool take_barred_rule_fired() { return std::exchange(has_barred_rule_fired_, false); }

  /// Called with the objects that an undo would go back to.
  std::function<void(std::span<const Word>)> on_undo_point;
  /// Called between the turns of a chain.
  std::function<void()> on_again;

  /// Each of these plays a whole chain.
  Ending start() { return go_on(open_level()); }
  Ending press(Input input) { return go_on(conclude(input, run_rules(input), true)); }
  Ending restart() { return go_on(reopen_level()); }

  /// The same as `press`, if the board is as in `now`. It spares a copy.
  Ending press(Input input, const Board::Snapshot& now) {
    return go_on(conclude(input, run_rules(input, now), true));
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
  bool has_any_player_left() const;
  Turn conclude(Input input, Commands commands, bool can_win);
  Turn open_level();
  Turn reopen_level();
  Ending go_on(Turn turn) {
    if (turn.has_won) return Ending::won;
    if (turn.asks_again || options_.fears_ticks) return follow_chain(turn);
    return turn.has_changed ? Ending::rested : Ending::unchanged;
  }
  Ending follow_chain(Turn turn);
  bool would_matter(Commands commands);

  const Program& program_;
  Options options_;
  Board board_;
  Interpreter interpreter_;
  Mover mover_;
  bool is_restarting_ = false;
  bool has_barred_rule_fired_ = false;
  const Board::Snapshot* before_ = nullptr;  // the turn
  Board::Snapshot saved_;
  Board::Snapshot before_restart_;
  std::vector<Word> players_;
  std::vector<Word> landmark_;  // a position of the chain, to notice a return to
};

}  // namespace gridproof::puzzlescript
