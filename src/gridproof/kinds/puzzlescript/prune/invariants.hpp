#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/prune/transitions.hpp"

namespace gridproof::puzzlescript {

/// That an object is in a cell.
struct Placement {
  Feature object;
  int cell;

  friend auto operator<=>(Placement, Placement) = default;
};

using Placements = std::vector<Placement>;

inline bool holds(const Planes& planes, Placement placement) {
  return test_bit(planes[placement.object].data(), placement.cell);
}

/// An object that needs at least this many keys to get somewhere, or `kLost` if it never can.
struct Journey {
  Placement from;
  int keys;
};

using Journeys = std::vector<Journey>;

/// Finds what no series of a level's transitions can change. A set of placements is a plane for
/// each object.
class Invariants {
 public:
  Invariants(const Game& game, const Reach& reach, Meter& meter)
      : game_(game),
        meter_(meter),
        words_(reach.geometry.words()),
        transitions_(find_transitions(game, reach, meter)) {}

  Placements placements_in(const Planes& planes) const;

  /// After `k` keys, a position has no more of the `goals` than it now has of the sources that are
  /// within `k` keys. Returns nothing if a rule can make a source out of nothing.
  std::optional<Journeys> sources_of(Planes goals);

  /// If a position has the start of one of these journeys, then after fewer keys than that takes it
  /// still has one of the `spoilers`.
  Journeys ways_out_of(Planes spoilers);

  /// Whether like objects prevent every transition that could remove one of them.
  bool is_frozen(const Placements& group) const;

 private:
  using Plane = std::vector<Word>;
  enum class Which : std::uint8_t { keyless, all };

  bool is_tired() const;
  bool can_add_to(const Planes& planes, const std::vector<Site>& sites,
                  const Transition& transition);
  bool close_sources(Planes& sources, Which which);
  static bool balance(const Transition& transition, int start, Planes& sources, bool& has_grown);
  void close_traps(Planes& traps, Which which);
  bool drop_escapes(const Transition& transition, const Planes& still_trapped, Planes& traps);
  bool prevents(const Placements& group, const Transition& transition, int start) const;

  const Game& game_;
  Meter& meter_;
  int words_;
  std::vector<Transition> transitions_;
  Plane starts_;  // as `can_add_to` leaves them
  std::int64_t work_ = 0;
};

}  // namespace gridproof::puzzlescript
