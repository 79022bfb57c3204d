#pragma once

#include <functional>
#include <map>
#include <memory>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/model/painting.hpp"
#include "gridproof/model/position.hpp"

/// What only some levels can do. Each ability is a small interface that a level may offer.
namespace gridproof {

/// The level is won by moves. A construction puzzle, whose answer is a board, is not.
struct Playable {
  virtual ~Playable() = default;

  virtual std::shared_ptr<const PositionState> start_state(const ReplayOptions& options) const = 0;
  virtual Controls controls() const = 0;

  /// The same moves as a solution would name them: in PuzzleScript, "RR" becomes "R" and "R".
  virtual MoveList spelled_out(Moves moves) const { return {moves.begin(), moves.end()}; }
};

/// A part of a level that can be left out: a sign, a wall, a rule.
struct Element {
  std::string name;  ///< "the wall at (2,3)"
  /// Makes the level without this part. It is empty if the part clearly cannot affect play.
  std::function<std::unique_ptr<const Level>()> left_out;
  /// Set if it is a rule.
  std::optional<int> line = {};  // NOLINT(*-redundant-member-init): may be left out
  /// Where it is in the level's picture, if it has a place.
  std::optional<Cell> cell = {};  // NOLINT(*-redundant-member-init)
};

using ElementVisitor = std::function<void(Element)>;

/// Chance or real time affects play, so there is no graph of moves.
class Unpredictable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The level's positions can be enumerated and its parts left out, as an analysis needs.
struct Explorable {
  virtual ~Explorable() = default;

  /// Calls `visit` with the graph of all positions, which allocates from `budget`. If a position
  /// outgrows the graph's keys, an exception ends `visit`, and it is called again with wider keys.
  /// Returns a caveat about the graph, or nothing. Throws `Unpredictable`, and what `visit` throws.
  virtual std::string explore(Budget& budget, const GraphVisitor& visit) const = 0;

  /// The level must outlive the elements.
  virtual void for_each_element(const ElementVisitor& visit) const = 0;
};

/// The level can be changed by pointing at its picture. The result may be no valid level, so front
/// ends go through `app/edit.hpp`, which checks it.
struct Paintable {
  virtual ~Paintable() = default;

  virtual Palette palette() const = 0;
  virtual std::unique_ptr<const Level> painted(const Stroke& stroke) const = 0;
  virtual std::unique_ptr<const Level> resized(Size size) const = 0;
};

/// The level can be written in our level file, and perhaps in its kind's own format.
struct Writable {
  virtual ~Writable() = default;

  /// Writes the keys of its `[[level]]` table, all but the name.
  virtual void write_table(TextWriter& out) const = 0;

  /// Names the level's features that its kind's own format cannot hold, such as "walls".
  virtual std::vector<std::string> beyond_contest() const = 0;

  /// Writes the level as one case of that format. `beyond_contest` must be empty.
  virtual void write_contest(TextWriter& out) const = 0;

  /// The solutions that the level's file offers, right or wrong.
  virtual std::span<const MoveList> stored_solutions() const { return {}; }
};

/// The level's rules are written in its file.
struct Scripted {
  virtual ~Scripted() = default;

  /// The same level, in which no solution may fire the rule on this line.
  virtual std::unique_ptr<const Level> avoiding_rule(int line) const = 0;

  /// Each rule by its line, without the spacing, comments and sounds that do not affect play.
  virtual std::map<int, std::string> rules() const { return {}; }

  /// Returns `source`, from which this level was read, with `levels` in place of all its own.
  virtual std::string source_with(std::string_view /*source*/,
                                  std::span<const Level* const> /*levels*/) const {
    throw Unsupported("this game cannot be written");
  }
};

/// The level is a map within a larger source, such as a game's. Each function takes the text from
/// which it was read.
struct Embedded {
  virtual ~Embedded() = default;

  virtual std::int64_t last_line() const = 0;

  /// The source with the map of `changed`, a level of the same game, in place of this one's.
  virtual std::string source_after(std::string_view source, const Level& changed) const = 0;

  /// The lines of a map like this one, with nothing in it yet.
  virtual std::string empty_map(std::string_view source) const = 0;

  /// The map as it is written, before any rule has run.
  virtual Scene draw_map() const = 0;
};

struct Origin;
struct VariationRequest;

/// The level can be changed at random, in a search for variations.
struct Variable {
  virtual ~Variable() = default;

  /// `source` is the text from which the level was read. Throws `Unsupported` if the request makes
  /// no sense for the level, `InputError` for a mistake in its rules, and `LimitReached`.
  virtual Origin origin(const VariationRequest& request, std::string_view source,
                        Budget& budget) const = 0;
};

/// Each pointer is null if the level lacks that ability.
struct Abilities {
  const Playable* playable = nullptr;
  const Explorable* explorable = nullptr;
  const Paintable* paintable = nullptr;
  const Writable* writable = nullptr;
  const Scripted* scripted = nullptr;
  /// The error for a request to play, explore or write a level that cannot do so.
  const char* why_not = "this kind of level cannot do that";
  const Variable* variable = nullptr;
  const Embedded* embedded = nullptr;
};

}  // namespace gridproof
