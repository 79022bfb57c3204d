#pragma once

#include <memory>

#include "gridproof/base/persistent_list.hpp"
#include "gridproof/model/controls.hpp"
#include "gridproof/model/observation.hpp"
#include "gridproof/model/solution.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof {

class Level;

/// `lost` means that no move is left. A level can become unsolvable long before that.
enum class Status : std::uint8_t { playing, won, lost };

constexpr std::string_view word(Status status) {
  if (status == Status::playing) return "playing";
  return status == Status::won ? "won" : "lost";
}

/// Why a move could not be played.
struct Refusal {
  std::size_t number = 0;  ///< of the move, from 1
  std::string move;
  std::string reason;     ///< continues "move 7 ...": "turns left at (2,3), but ..."
  bool is_a_move = true;  ///< false if the name means nothing in this kind
};

/// Where moves lead. Play stops on a win, and before a move that is refused.
struct Replay {
  Status status = Status::playing;
  std::size_t played = 0;
  Score score;
  std::string position;  ///< in words
  std::optional<Refusal> refusal;
  /// The names of what each cell holds, for kinds whose things have names.
  std::optional<Grid<std::vector<std::string>>> cells;
};

struct ReplayOptions {
  std::string seed{kDefaultSeed};
  /// After a win, go on to the next level, in a kind whose levels make one game.
  bool continues = false;
  /// Limits a kind in which even a replay can be costly. `replay` then throws `LimitReached`.
  Budget* budget = nullptr;
  /// Refuse a move that the rules can play but no player can make, such as a tick in a game that
  /// has no real time.
  bool is_strict = false;
};

/// A kind's implementation of a `Position`, which documents these functions. It never changes.
class PositionState {
 public:
  /// Where play stopped. After a refusal, that may be in the middle of the refused move.
  struct Step {
    std::shared_ptr<const PositionState> state;
    std::size_t played = 0;
    std::optional<Refusal> refusal;
  };

  virtual ~PositionState() = default;

  virtual Step play(Moves moves) const = 0;
  virtual Status status() const = 0;
  virtual Score score() const = 0;
  /// Fills in `position` and `cells`.
  virtual void describe(Replay& replay) const = 0;
  virtual MoveList legal_moves() const = 0;
  virtual int lower_bound() const = 0;
  virtual std::optional<std::string> move_for(const Gesture& gesture) const = 0;
  virtual bool is_unchanged() const { return false; }
  virtual Scene draw(View view) const = 0;
  virtual Scene draw_moves(Moves moves, View view) const { return play(moves).state->draw(view); }
  virtual std::string key() const { throw Unsupported("these positions cannot be compared"); }
  virtual Observation observe() const { throw Unsupported("these positions have no array"); }
};

/// A moment in the play of a level, as a value. Copying it, playing a move and drawing it cost the
/// same however many moves lie behind it. It comes from `Level::start`, and the level must outlive
/// it. Different threads may use different copies.
class Position {
 public:
  Position(const Level& level, const ReplayOptions& options);

  const Level& level() const { return *level_; }

  /// Plays moves until the level is won, or until one is refused, which is then not played.
  std::optional<Refusal> play(Moves moves);

  /// The moves that lead here from the start, which is how a position is stored.
  MoveList moves() const;
  std::size_t move_count() const { return move_count_; }

  Status status() const { return state_->status(); }
  Score score() const { return state_->score(); }
  /// "the player is in row 2, column 3"
  std::string description() const;
  MoveList legal_moves() const { return state_->legal_moves(); }

  /// The fewest moves that a win can take, so far as the rules can tell without a search. It is
  /// `kLost` if they show that there is no win.
  int lower_bound() const { return state_->lower_bound(); }

  /// Whether the last move was legal but changed nothing, as a key in PuzzleScript may.
  bool is_unchanged() const { return state_->is_unchanged(); }

  /// The move that a gesture stands for, legal or not.
  std::optional<std::string> move_for(const Gesture& gesture) const {
    return state_->move_for(gesture);
  }

  /// `View::position` gives one frame, and `View::animation` shows the last move being made.
  /// Throws `SceneTooLarge`.
  Scene draw(View view = View::position) const { return state_->draw(view); }

  /// Draws these moves being played from here, up to the first that is refused.
  Scene draw_moves(Moves moves, View view) const { return state_->draw_moves(moves, view); }

  /// Bytes that are equal for two positions of a level if play goes on from them in the same way.
  std::string key() const { return state_->key(); }
  Observation observe() const { return state_->observe(); }

  /// Searches for the best moves from here.
  Solution solve(const Limits& limits = {}) const;

 private:
  const Level* level_;
  std::string seed_;
  std::shared_ptr<const PositionState> state_;
  PersistentList<MoveList> history_;  // an item for each call of `play`, the latest first
  std::size_t move_count_ = 0;
};

}  // namespace gridproof
