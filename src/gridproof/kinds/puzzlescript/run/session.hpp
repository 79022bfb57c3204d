#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/persistent_list.hpp"
#include "gridproof/kinds/puzzlescript/run/machine.hpp"

namespace gridproof::puzzlescript {

/// What a player can press. The first six have the same values as in `Input`.
enum class Button : std::uint8_t { up, down, left, right, action, tick, undo, restart };

inline constexpr std::string_view kButtonSyntax =
    "U, D, L, R or A, or up, down, left, right, action, undo, restart or tick";

std::string name_of(Button button);

/// Reads a word, a letter, or a string of letters such as `RRUL`. Returns no buttons otherwise.
std::vector<Button> parse_buttons(std::string_view word);

/// One level as a person plays it, with undo and restart.
class Session {
 public:
  /// The boards that undo goes back to, the latest first.
  using History = PersistentList<std::vector<Word>>;

  /// The whole state of a session.
  struct Snapshot {
    std::vector<Word> position;
    History history;
    Ending ending = Ending::unchanged;
  };

  Session(const Program& program, const Machine::Options& options);

  void save(Snapshot& snapshot);
  void load(const Snapshot& snapshot);

  Machine& machine() { return machine_; }

  /// The result of the latest button, or of the level's start if none has been pressed.
  Ending ending() const { return ending_; }
  bool is_stuck() const { return never_rests(ending_); }

  void press(Button button);

 private:
  void undo();

  const Game& game_;
  Machine machine_;
  History history_;
  Ending ending_;
};

}  // namespace gridproof::puzzlescript
