#pragma once

#include "gridproof/model/level.hpp"

namespace gridproof::app {

/// A key or a touch.
struct Input {
  enum class Type : std::uint8_t { direction, action, number, drag, tap, undo, restart };

  Type type = Type::action;
  Heading heading = Heading::north;
  int number = 0;  ///< from 1
  Cell cell = {};  ///< where a drag starts or a tap lands
};

/// All that a front end must store to take up a game again.
struct PlayState {
  MoveList moves;
  /// The games that were given up by a restart, which undo brings back. The latest is last.
  std::vector<MoveList> abandoned;
  /// If it is not set, the cursor is on the cell that the level's picture has as its focus.
  std::optional<Cell> cursor;
  /// Whether the next direction pushes what is under the cursor.
  bool is_holding = false;
};

struct PlayOptions {
  std::string seed{kDefaultSeed};
  /// Whether the cursor goes along with what the player pushes.
  bool cursor_follows = true;
};

/// One level being played, with undo and a cursor. The level must outlive it.
class PlaySession {
 public:
  explicit PlaySession(const Level& level, const PlayOptions& options = {});

  const PlayState& state() const { return state_; }
  const Position& position() const { return history_.back(); }
  const Controls& controls() const { return controls_; }
  Size size() const { return size_; }
  Cell cursor() const;
  /// Why the last move that was tried could not be played. The next input clears it.
  const std::optional<Refusal>& refusal() const { return refusal_; }

  /// Replays only the moves that differ from the present ones. The level may have been edited since
  /// they were made, so they are cut off at a win or before a refusal.
  void restore(PlayState state);

  void apply(const Input& input);
  void play(const std::string& move);
  /// Tries the move that a gesture stands for, and keeps it unless it changes nothing. Returns
  /// false if it stands for none.
  bool perform(const Gesture& gesture);

  /// The moves that need no place on the board, each with its gesture.
  std::vector<std::pair<std::string, Gesture>> keys() const;
  /// A gesture that makes this move. On a very large board, only keys are tried.
  std::optional<Gesture> gesture_for(const std::string& move) const;

 private:
  void replay_from(std::size_t count);
  Cell focus() const;
  void push(Cell from, Heading heading);
  void act(Cell cell);
  void tap(Cell cell);
  void undo();

  Controls controls_;
  /// The start, the present position, and some of those between them.
  std::vector<Position> history_;
  Size size_;
  bool cursor_follows_;
  PlayState state_;
  std::optional<Refusal> refusal_;
};

}  // namespace gridproof::app
