#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/kinds/puzzlescript/rule.hpp"
#include "gridproof/scene/shape.hpp"
#include "gridproof/search/limits.hpp"

namespace gridproof::puzzlescript {

/// A key, and the motion that it gives to the player. `tick` is a turn with no key. The directions
/// are in the order in which `randomdir` numbers them.
enum class Input : std::uint8_t { up, down, left, right, action, tick };

inline constexpr int kMotions = 5;
inline constexpr int kInputs = 6;

constexpr int ordinal(Input input) { return static_cast<int>(input); }
using gridproof::ordinal;

constexpr Cell offset_of(int motion) {
  return std::array<Cell, kMotions>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}}}[motion];
}

struct Paint {
  Rgb colour = 0;
  bool is_clear = true;

  friend bool operator==(Paint, Paint) = default;
};

inline constexpr int kSpriteSide = 5;

struct Object {
  std::string name;
  int layer = 0;
  Grid<Paint> sprite{{kSpriteSide, kSpriteSide}};
};

/// A cell passes if it has any of the objects, or for an aggregate all of them.
struct Filter {
  Features objects;
  bool needs_all = false;
};

struct WinCondition {
  enum class Amount : std::uint8_t { no, some, all };

  Amount amount = Amount::no;
  Filter subject;
  Filter place;
};

/// A character of the legend, for level maps.
struct Symbol {
  std::string text;
  Features objects;
};

inline constexpr Feature kNoBackground = -1;

struct LevelMap {
  int entry = 0;           ///< its position among the maps and messages, from 0
  Grid<int> symbols;       ///< indices into `Game::symbols`
  Feature background = 0;  ///< fills the cells that lack a background; may be `kNoBackground`
  std::int64_t first_line = 0;
  std::string name = {};  // NOLINT(*-redundant-member-init): lets callers leave it out
  std::int64_t last_line = 0;
};

/// A whole game, compiled but not yet fitted to any level.
struct Game {
  std::vector<Object> objects;  ///< sorted by layer
  std::vector<Features> layers;
  Filter player;
  int background_layer = 0;
  Rulebook rules;
  std::vector<WinCondition> win_conditions;
  std::vector<Symbol> symbols;
  /// Characters that the game gives no meaning, and that could become symbols.
  std::vector<std::string> spare_symbols;
  std::vector<LevelMap> levels;

  std::map<int, std::string> rule_texts;  ///< by line
  std::uint64_t digest = 0;               ///< a hash of the source above the LEVELS section

  Rgb background_colour = 0;
  bool has_action = true;
  bool has_undo = true;
  bool has_restart = true;
  bool is_realtime = false;
  bool requires_player_movement = false;
  bool runs_rules_on_start = false;

  /// The sorted lines of the rules that are left out, wholly or in part, because of a mistake.
  std::vector<int> dropped_rules;
  /// The sorted lines of the rules whose `win` comes with a message. They win here, as in the
  /// official engine's tests, but the official player forgets the win when it shows the message.
  std::vector<int> swallowed_wins;
  /// The layers on which a mistaken rule puts several objects into one cell.
  std::set<int> crowded_layers;
  /// Set if a limit was reached before all rules were compiled. The game then cannot be played.
  std::optional<Limit> limit;

  int object_count() const { return static_cast<int>(objects.size()); }
  int layer_count() const { return static_cast<int>(layers.size()); }
  int feature_count() const { return motion(layer_count(), 0); }

  Feature motion(int layer, int kind) const { return object_count() + kMotions * layer + kind; }
  bool is_object(Feature feature) const { return feature < object_count(); }
  int layer_of(Feature feature) const {
    return is_object(feature) ? objects[feature].layer : (feature - object_count()) / kMotions;
  }

  /// Whether the two features exclude each other, since a layer holds one object and one motion.
  bool are_rivals(Feature a, Feature b) const {
    return a != b && is_object(a) == is_object(b) && layer_of(a) == layer_of(b) &&
           !(is_object(a) && crowded_layers.contains(layer_of(a)));
  }
};

}  // namespace gridproof::puzzlescript
