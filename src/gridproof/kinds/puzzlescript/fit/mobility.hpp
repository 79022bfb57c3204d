#pragma once

#include <array>
#include <set>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

namespace gridproof::puzzlescript {

inline constexpr int kDirections = 4;

/// For each direction, the cells from which some objects can take a step that way. A crate that is
/// only pushed has no step out of a corner, because no rule can give it a motion there.
struct Mobility {
  std::array<std::vector<Word>, kDirections> steps;

  bool is_fixed() const { return std::ranges::all_of(steps, is_empty); }
  friend bool operator==(const Mobility&, const Mobility&) = default;
};

/// Whether a rule's cell matches only where there is one of `objects`.
bool requires_one_of(const RuleCell& cell, const Features& objects);

/// Finds how objects get about: by motions, and by rules that erase one here and write it there.
class MobilityAnalysis {
 public:
  MobilityAnalysis(const Game& game, const Reach& reach, Meter& meter);

  /// This includes the steps of whatever can turn into one of the objects.
  Mobility of(const Features& objects) const;

 private:
  struct Site;

  void add_motions(const Site& site);
  void add_origin(const Site& site, Feature object, std::span<const Site> sites, Heading direction);
  std::span<Word> steps(Feature object, int direction) {
    return steps_[kDirections * object + direction];
  }

  const Game& game_;
  const Reach& reach_;
  int words_;
  Planes steps_;
  std::vector<std::set<Feature>> made_from_;  // by object
};

}  // namespace gridproof::puzzlescript
