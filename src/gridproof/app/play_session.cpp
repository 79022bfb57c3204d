#include "gridproof/app/play_session.hpp"

#include <cstdlib>

namespace gridproof::app {
namespace {

constexpr int kNumberKeys = 9;

Heading heading_towards(Cell from, Cell to) {
  if (std::abs(to.col - from.col) > std::abs(to.row - from.row))
    return to.col > from.col ? Heading::east : Heading::west;
  return to.row > from.row ? Heading::south : Heading::north;
}

/// Every gesture that can be made with the cursor on one of these cells.
std::vector<Gesture> all_gestures(Size cells) {
  std::vector<Gesture> gestures;
  for_each_cell(cells, [&](Cell cell) {
    for (const Heading heading : kHeadings)
      gestures.push_back({Gesture::Type::direction, heading, 0, cell});
    gestures.push_back({Gesture::Type::action, Heading::north, 0, cell});
  });
  for (int number = 1; number <= kNumberKeys; ++number)
    gestures.push_back({Gesture::Type::number, Heading::north, number, {}});
  return gestures;
}

}  // namespace

PlaySession::PlaySession(const Level& level, const PlayOptions& options)
    : controls_(level.playable().controls()),
      history_{level.start({.seed = options.seed, .is_strict = true})},
      size_(position().draw().size()),
      cursor_follows_(options.cursor_follows) {
  if (!cursor_follows_) state_.cursor = focus();
}

Cell PlaySession::focus() const { return position().draw().frames().back().focus; }

Cell PlaySession::cursor() const {
  const Cell cell = state_.cursor ? *state_.cursor : focus();
  return {std::clamp(cell.row, 0, size_.rows - 1), std::clamp(cell.col, 0, size_.cols - 1)};
}

void PlaySession::restore(PlayState state) {
  const auto same = std::ranges::mismatch(state.moves, state_.moves).in1 - state.moves.begin();
  state_ = std::move(state);
  refusal_.reset();
  replay_from(same);
}

/// Only the first `count` moves of the history are still right. Each step plays half of what is
/// left, so a long game keeps few positions, and those lie near its end, where undo needs them.
void PlaySession::replay_from(std::size_t count) {
  while (position().move_count() > count) history_.pop_back();
  while (position().move_count() < state_.moves.size()) {
    Position next = position();
    const Moves rest = Moves(state_.moves).subspan(next.move_count());
    const auto refusal = next.play(rest.first((rest.size() + 1) / 2));
    if (refusal || next.status() == Status::won) state_.moves.resize(next.move_count());
    history_.push_back(std::move(next));
  }
}

void PlaySession::apply(const Input& input) {
  refusal_.reset();
  switch (input.type) {
    case Input::Type::direction:
      if (!controls_.has_cursor || state_.is_holding) return push(cursor(), input.heading);
      state_.cursor = cursor() + step(input.heading);
      state_.cursor = cursor();  // this clamps it to the board
      return;
    case Input::Type::action: return act(cursor());
    case Input::Type::number:
      perform({Gesture::Type::number, Heading::north, input.number, cursor()});
      return;
    case Input::Type::drag: return push(input.cell, input.heading);
    case Input::Type::tap: return tap(input.cell);
    case Input::Type::undo: return undo();
    case Input::Type::restart:
      if (!state_.moves.empty()) state_.abandoned.push_back(std::exchange(state_.moves, {}));
      state_.is_holding = false;
      return replay_from(0);
  }
}

void PlaySession::play(const std::string& move) {
  if (position().status() == Status::won) return;
  Position next = position();
  refusal_ = next.play({&move, 1});
  if (refusal_) return;
  state_.moves.push_back(move);
  state_.is_holding = false;
  history_.push_back(std::move(next));
}

bool PlaySession::perform(const Gesture& gesture) {
  const auto move = position().move_for(gesture);
  if (!move) return false;
  const std::size_t before = state_.moves.size();
  play(*move);
  // A step into a wall should not count against par.
  if (state_.moves.size() > before && position().is_unchanged()) undo();
  return true;
}

void PlaySession::push(Cell from, Heading heading) {
  const std::size_t before = state_.moves.size();
  state_.is_holding = false;
  perform({Gesture::Type::direction, heading, 0, from});
  state_.cursor = cursor_follows_ && state_.moves.size() > before ? from + step(heading) : from;
}

/// An action that is no move picks up what is under the cursor, or puts it down.
void PlaySession::act(Cell cell) {
  state_.cursor = cell;
  const bool is_move = perform({Gesture::Type::action, Heading::north, 0, cell});
  state_.is_holding = !is_move && !state_.is_holding && controls_.has_cursor &&
                      position().status() == Status::playing;
}

/// A tap beside what is held pushes it. With no cursor, a tap anywhere moves the player that way.
void PlaySession::tap(Cell cell) {
  const Cell from = controls_.has_cursor ? cursor() : focus();
  const Heading heading = heading_towards(from, cell);
  if (controls_.has_cursor ? state_.is_holding && cell == from + step(heading) : cell != from)
    return push(from, heading);
  if (cell != from) state_.is_holding = false;
  act(cell);
}

void PlaySession::undo() {
  state_.is_holding = false;
  if (!state_.moves.empty()) {
    state_.moves.pop_back();
    replay_from(state_.moves.size());
  } else if (!state_.abandoned.empty()) {
    state_.moves = std::move(state_.abandoned.back());
    state_.abandoned.pop_back();
    replay_from(0);
  }
}

std::vector<std::pair<std::string, Gesture>> PlaySession::keys() const {
  std::vector<std::pair<std::string, Gesture>> keys;
  // With a cursor, only the number keys need no cell. Without one, any single cell will do.
  for (const Gesture& gesture : all_gestures(controls_.has_cursor ? Size{0, 0} : Size{1, 1})) {
    if (const auto move = position().move_for(gesture)) keys.emplace_back(*move, gesture);
  }
  return keys;
}

std::optional<Gesture> PlaySession::gesture_for(const std::string& move) const {
  constexpr int kMostCellsTried = 1024;
  for (const auto& [name, gesture] : keys()) {
    if (name == move) return gesture;
  }
  for (const Gesture& gesture :
       all_gestures(size_.area() <= kMostCellsTried ? size_ : Size{1, 1})) {
    if (position().move_for(gesture) == move) return gesture;
  }
  return std::nullopt;
}

}  // namespace gridproof::app
