#include "gridproof/kinds/puzzlescript/run/machine.hpp"

#include <algorithm>
#include <bit>

namespace gridproof::puzzlescript {

Machine::Machine(const Program& program, const Options& options)
    : program_(program),
      options_(options),
      board_(program),
      interpreter_(board_, options.seed, options.budget),
      mover_(board_),
      saved_(board_.snapshot()),
      players_(program.words) {
  if (!options.start.empty()) board_.load(options.start);
}

Commands Machine::run_rules(Input input) {
  board_.save(saved_);
  return run_rules(input, saved_);
}

/// Runs the rules, the movement and the late rules. A cancelled turn leaves the objects unchanged.
Commands Machine::run_rules(Input input, const Board::Snapshot& now) {
  constexpr int kMostRigidTries = 50;
  const Script& script = program_.scripts[ordinal(input)];
  before_ = &now;
  const bool must_move = program_.game.requires_player_movement && input != Input::tick;
  for (int i = 0; must_move && i < program_.words; ++i)
    players_[i] = board_.passing(program_.player, i);

  std::uint32_t banned = 0;
  for (int tries = 0; tries < kMostRigidTries; ++tries) {
    interpreter_.take_barred_rule_fired();
    mover_.push_players(script);
    interpreter_.run(script.early, banned, script.ends_at_cancel);
    if (script.ends_at_cancel && interpreter_.is_cancelled()) {
      mover_.forget(script);
      break;
    }
    if (const std::uint32_t failed = mover_.resolve(script); (failed & ~banned) != 0) {
      banned |= failed;
      board_.restore(*before_);
      interpreter_.take_commands();
      continue;
    }
    interpreter_.run(script.late, 0, script.ends_at_cancel);
    break;
  }

  Commands commands = interpreter_.take_commands();
  if (must_move && !has_any_player_moved()) commands = kCancel;
  if ((commands & kCancel) != 0) board_.restore(*before_);
  return commands;
}

/// Whether some player has left its cell. This is also true if the turn began with no players.
bool Machine::has_any_player_moved() const {
  for (int i = 0; i < program_.words; ++i) {
    Word left = players_[i];
    for (const PlaneId plane : program_.player.planes) left &= ~board_.plane(plane)[i];
    if (left != 0) return true;
  }
  return is_empty(players_);
}

Machine::Turn Machine::finish_turn(Input input, Commands commands, bool can_win) {
  if ((commands & kCancel) != 0) return {};
  has_barred_rule_fired_ |= interpreter_.take_barred_rule_fired();
  Turn turn;
  if ((commands & kRestart) != 0) {
    if (on_undo_point) on_undo_point(board_.objects_in(*before_));
    if (!is_restarting_) {
      before_restart_ = *before_;
      turn = run_restart();
      before_ = &before_restart_;
      commands = 0;
    }
  }
  turn.has_changed = board_.differs_from(*before_);
  if (turn.has_changed && input != Input::tick && on_undo_point)
    on_undo_point(board_.objects_in(*before_));

  turn.has_won = can_win && ((commands & kWin) != 0 || board_.meets_win_conditions());
  if (turn.has_won) return turn;
  if ((commands & kAgain) != 0) {
    turn.asks_again = true;
    turn.goes_again = turn.has_changed;
  }
  if ((commands & kCheckpoint) != 0) {
    std::ranges::copy(board_.objects(), board_.checkpoint().begin());
    turn.has_changed = true;
  }
  return turn;
}

Machine::Turn Machine::run_opening_turn() {
  if (!program_.game.runs_rules_on_start || options_.is_opened) return {};
  return finish_turn(Input::tick, run_rules(Input::tick), false);
}

Machine::Turn Machine::run_restart() {
  is_restarting_ = true;
  board_.load(board_.checkpoint());
  const Turn turn = run_opening_turn();
  is_restarting_ = false;
  return turn;
}

bool Machine::would_matter(Commands commands) {
  if ((commands & kCancel) != 0) return commands != kCancel;
  return (commands & (kWin | kRestart)) != 0 || board_.differs_from(*before_);
}

bool Machine::saves_or_wins(Commands commands) const {
  return (commands & kCheckpoint) != 0 || board_.meets_win_conditions();
}

// An `again` turn is played only if a dry run of it has an effect. The dry run is kept as the real
// turn, unless it drew random numbers. Brent's algorithm detects a chain that cycles.
Ending Machine::follow_chain(Turn turn) {
  const bool has_changed = turn.has_changed || turn.goes_again;
  for (unsigned turns = 1; !turn.has_won && turn.goes_again; ++turns) {
    if (turns > kLongestChain) return Ending::overlong;
    if (turns > 8 && std::ranges::equal(board_.position(), tortoise_)) return Ending::endless;
    if (turns >= 8 && std::has_single_bit(turns))
      tortoise_.assign(board_.position().begin(), board_.position().end());
    if (on_again) on_again();
    interpreter_.spend();

    const Word draws = board_.draws();
    Commands commands = run_rules(Input::tick);
    if (!would_matter(commands)) {
      // With its decoration the game might play this turn after all, and save or win in it.
      if (options_.hides_changes && saves_or_wins(commands)) return Ending::unsettled;
      turn = {};
      break;
    }
    if (board_.draws() != draws) {
      board_.restore(*before_);
      commands = run_rules(Input::tick);
    }
    turn = finish_turn(Input::tick, commands, true);
  }
  if (turn.has_won) return Ending::won;
  if (options_.fears_ticks || (options_.hides_changes && turn.asks_again)) {
    const Commands commands = run_rules(Input::tick);
    if ((commands & kCancel) == 0 && (would_matter(commands) || saves_or_wins(commands)))
      return Ending::unsettled;
  }
  return has_changed ? Ending::rested : Ending::unchanged;
}

}  // namespace gridproof::puzzlescript
