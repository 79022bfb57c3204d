#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/puzzle/controls.hpp"
#include "gridproof/puzzle/painting.hpp"
#include "gridproof/scene/scene.hpp"
#include "gridproof/search/budget.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof {

/// A position is a level plus the names of the moves that lead to it.
using Moves = std::span<const std::string>;

/// All three give the same verdicts and costs.
enum class Solver : std::uint8_t {
  tuned,     ///< the kind's own solver, with the widest vectors that the processor has
  portable,  ///< the same, with only the instructions that every processor has
  generic,   ///< the plain rules on the search engine
};

/// For kinds with chance in their rules.
inline constexpr std::string_view kDefaultSeed = "0";

struct SolveOptions {
  Limits limits;
  Solver solver = Solver::tuned;
  /// Solve on from the position after these moves, which must be legal.
  Moves after;
  std::string seed{kDefaultSeed};
};

/// A number that only some kinds report, such as `swaps`.
struct Figure {
  std::string name;
  std::int64_t value = 0;

  friend bool operator==(const Figure&, const Figure&) = default;
};

/// What a sequence of moves comes to. Less is better: by the last figure first, and by length last.
struct Score {
  int length = 0;
  std::vector<Figure> figures;

  friend bool operator==(const Score&, const Score&) = default;

  bool beats(const Score& other) const {
    for (std::size_t i = std::min(figures.size(), other.figures.size()); i-- > 0;) {
      if (figures[i].value != other.figures[i].value)
        return figures[i].value < other.figures[i].value;
    }
    return length < other.length;
  }
};

struct Solution {
  Verdict verdict = Verdict::unknown;
  std::vector<std::string> moves;
  Score score;
  int lower_bound = 0;
  /// The answer of a construction, which has no moves.
  std::optional<Grid<std::uint32_t>> board;
  Effort effort;
  double seconds = 0;
  std::optional<Limit> limit;
  /// Why the verdict claims less than it might, or what else a designer should know.
  std::string caveat;
  std::string seed{kDefaultSeed};  ///< with which the moves were found
};

/// All of an outcome but its moves.
template <class Move>
Solution solution_from(const Outcome<Move>& outcome) {
  Solution solution;
  solution.verdict = outcome.verdict;
  solution.lower_bound = outcome.lower_bound;
  solution.effort = outcome.effort;
  solution.limit = outcome.limit;
  return solution;
}

enum class Status : std::uint8_t { playing, won, lost };

constexpr std::string_view word(Status status) {
  if (status == Status::playing) return "playing";
  return status == Status::won ? "won" : "lost";
}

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
  /// For a kind in which even a replay can be costly. `replay` then throws `LimitReached`.
  Budget* budget = nullptr;
  /// Refuse a move that the rules can play but no player can make, such as a tick in a game that
  /// has no real time.
  bool is_strict = false;
};

/// A request that makes no sense for this level, such as moves for a construction.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What happens next is not up to the player alone, so there is no graph of moves.
class Unpredictable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Level;
class MoveGraph;

/// A part of a level that can be left out: a sign, a wall, a rule.
struct Element {
  std::string name;  ///< "the wall at (2,3)"
  /// Makes the level without it, while the whole one lives. Empty if it is plain that play would
  /// be the same.
  std::function<std::unique_ptr<const Level>()> left_out;
};

using ElementVisitor = std::function<void(Element)>;

/// A level as text, to know it again by.
struct Outline {
  std::string board;
  /// Equal for equal rules, where those are not part of `board`.
  std::uint64_t rules = 0;
  /// A digest of the rules' text, comments and all. Some baselines hold this in place of `rules`.
  std::uint64_t rules_text = 0;
};

/// One immutable level of any kind.
class Level {
 public:
  explicit Level(std::string name) : name_(std::move(name)) {}
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;
  virtual ~Level() = default;

  /// Empty if the file gives none.
  const std::string& name() const { return name_; }

  /// False for a construction, whose answer is a board. Asking it about moves is `Unsupported`.
  virtual bool has_moves() const { return true; }

  /// A solution is checked against the plain rules before it is returned.
  virtual Solution solve(const SolveOptions& options) const = 0;

  Replay replay(Moves moves, const ReplayOptions& options = {}) const {
    return play_out(moves, options);
  }
  /// The same moves, one to a name and named as in a solution, in a kind that has other ways to
  /// write them.
  virtual std::vector<std::string> spelled_out(Moves moves) const {
    return {moves.begin(), moves.end()};
  }

  virtual std::vector<std::string> legal_moves(Moves after) const = 0;

  /// What the rules can tell without a search; `kLost` if the level cannot be won.
  virtual int lower_bound(Moves after) const = 0;

  /// Shows `visit` the graph of all its positions, which allocates from `budget`. If a graph proves
  /// too tight for them, `visit` is unwound and called again. Returns what a designer should know
  /// of the graph, if anything. Throws `Unpredictable`, and what `visit` throws.
  virtual std::string explore(Budget& budget,
                              const std::function<void(MoveGraph&)>& visit) const = 0;

  virtual void for_each_element(const ElementVisitor& visit) const = 0;

  /// The same level, but that a move which fires the rule on this line of its file leads nowhere.
  virtual std::unique_ptr<const Level> avoiding_rule(int /*line*/) const {
    throw Unsupported("only a game with rules of its own has one to avoid");
  }

  virtual Outline outline() const {
    return {written_by([&](TextWriter& out) { write_table(out); })};
  }

  /// Draws the level with the moves, or the board, of `shown`; the moves need not win.
  /// Throws `SceneTooLarge`.
  virtual Scene draw(const Solution& shown, View view) const = 0;

  virtual Controls controls() const = 0;

  /// The move that a gesture stands for, legal or not.
  virtual std::optional<std::string> move_for(const Gesture& gesture, Moves after) const = 0;

  virtual Palette palette() const { return {}; }

  /// These may break the kind's rules for a level, so use them through `repaint.hpp`.
  virtual std::unique_ptr<const Level> painted(const Stroke&) const { refuse_painting(); }
  virtual std::unique_ptr<const Level> resized(Size) const { refuse_painting(); }

  /// The solutions that its file offers, right or wrong.
  virtual std::span<const std::vector<std::string>> stored_solutions() const { return {}; }

  /// Writes the keys of its `[[level]]` table, all but the name.
  virtual void write_table(TextWriter& out) const = 0;

  /// What the contest's input, or the kind's own pack, has no way to say about this level: "walls".
  virtual std::vector<std::string> beyond_contest() const = 0;

  /// Writes the level as one case of that format, if nothing is beyond it.
  virtual void write_contest(TextWriter& out) const = 0;

 private:
  virtual Replay play_out(Moves moves, const ReplayOptions& options) const = 0;

  [[noreturn]] static void refuse_painting() {
    throw Unsupported("this kind is edited only as text");
  }

  std::string name_;
};

using Levels = std::vector<std::unique_ptr<const Level>>;

}  // namespace gridproof
