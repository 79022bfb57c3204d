#include "gridproof/kinds/puzzlescript/sliced/sliced_machine.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {

SlicedMachine::SlicedMachine(SlicedBoard& board, const Machine::Options& options)
    : interpreter_(board, options.budget),
      board_(board),
      program_(board.program()),
      options_(options),
      is_rigid_(std::ranges::any_of(program_.layers,
                                    [](const Layer& layer) { return !layer.tags.empty(); })),
      mover_(board) {}

SlicedMachine::Endings SlicedMachine::press(Input input, const Lanes& lanes) {
  // A chain this long may never end, which only `Machine` can tell.
  constexpr int kTurnsBeforeDeferring = 100;
  Lanes& deferred = interpreter_.given().deferred = {};
  const Turn first = play_turn(input, lanes);
  Lanes won = first.won;
  Lanes restarted = first.restarted;
  Lanes going = first.asks_again & first.changed;
  for (int turns = 1; going.any(); ++turns) {
    if (turns == kTurnsBeforeDeferring) {
      deferred |= going;
      break;
    }
    board_.focus_on(going);
    board_.begin_turn();
    const Turn turn = play_turn(Input::tick, going);
    won |= turn.won;
    restarted |= turn.restarted;
    going = turn.asks_again & turn.changed;
  }
  board_.unfocus();

  // As in `Machine::follow_chain`, a tick that may or may not come must do nothing.
  Lanes doubtful = options_.hides_changes ? first.asks_again & ~first.changed : Lanes();
  if (options_.fears_ticks) doubtful = lanes & ~won & ~restarted;
  if (doubtful &= ~deferred; doubtful.any()) {
    board_.begin_turn();
    const Turn turn = play_turn(Input::tick, doubtful);
    deferred |= turn.changed | turn.won | turn.restarted;
  }
  return {first.changed & ~(won | restarted | deferred), won, restarted, deferred};
}

SlicedMachine::Turn SlicedMachine::play_turn(Input input, const Lanes& lanes) {
  const Script& script = program_.scripts[ordinal(input)];
  SlicedInterpreter::Given& given = interpreter_.given();
  given = {.again = {}, .cancel = {}, .restart = {}, .win = {}, .deferred = given.deferred};
  run_rules_and_move(script, lanes);
  interpreter_.run(script.late, lanes & ~given.cancel, nullptr);
  if (program_.game.requires_player_movement && input != Input::tick)
    given.cancel |= ~with_a_player_moved();
  board_.undo_turn(given.cancel);

  const Lanes finished = lanes & ~given.cancel & ~given.deferred;
  const Lanes played = finished & ~given.restart;
  const Lanes won = (given.win & played) | meeting_win_conditions(played);
  return {board_.changes() & played, won, finished & given.restart, given.again & played & ~won};
}

/// A lane in which a rigid move fails is played again without that move's group.
void SlicedMachine::run_rules_and_move(const Script& script, Lanes lanes) {
  if (!is_rigid_) {
    mover_.push_players(script, lanes);
    interpreter_.run(script.early, lanes, nullptr);
    return mover_.resolve(script, nullptr);
  }
  SlicedInterpreter::Given& given = interpreter_.given();
  for (LanesByTag banned; lanes.any();) {
    LanesByTag failed;
    mover_.push_players(script, lanes);
    interpreter_.run(script.early, lanes, &banned);
    mover_.resolve(script, &failed);
    lanes = {};
    for (std::size_t tag = 0; tag < banned.size(); ++tag) {
      lanes |= failed[tag] & ~banned[tag];
      banned[tag] |= failed[tag];
    }
    board_.undo_turn(lanes);
    for (Lanes* const command : {&given.again, &given.cancel, &given.restart, &given.win})
      *command &= ~lanes;
  }
}

/// As `Machine::has_any_player_moved`.
Lanes SlicedMachine::with_a_player_moved() const {
  Lanes result;
  const PlaneFilter any_part{program_.player.planes};
  run_vectorised(board_.is_wide(), [&] {
    Lanes had_one;
    Lanes has_moved;
    board_.for_each_candidate(program_.player, [&](int cell) {
      const Lanes was_here = board_.passing_when_loaded(program_.player, cell);
      had_one |= was_here;
      has_moved |= was_here & ~board_.passing(any_part, cell);
    });
    result = has_moved | ~had_one;
  });
  return result;
}

Lanes SlicedMachine::meeting_win_conditions(Lanes lanes) const {
  if (program_.win_conditions.empty()) return {};
  run_vectorised(board_.is_wide(), [&] {
    for (const PlaneCondition& condition : program_.win_conditions) {
      if (!lanes.any()) return;
      const Word flip = condition.amount == WinCondition::Amount::all ? ~Word{0} : 0;
      Lanes witnessed;
      board_.for_each_candidate(condition.subject, [&](int cell) {
        witnessed |= board_.passing(condition.subject, cell) &
                     (board_.passing(condition.place, cell) ^= flip);
      });
      lanes &= condition.amount == WinCondition::Amount::some ? witnessed : ~witnessed;
    }
  });
  return lanes;
}

}  // namespace gridproof::puzzlescript
