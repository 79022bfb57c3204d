#include "gridproof/kinds/puzzlescript/fit/mobility.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {
namespace {

bool has(const Features& features, Feature feature) {
  return std::ranges::find(features, feature) != features.end();
}

/// Visits each object or motion that a cell's left side asks for, alone or as one of several.
void for_each_wanted(const RuleCell& cell, auto visit) {
  std::ranges::for_each(cell.all, visit);
  for (const Features& choices : cell.any) std::ranges::for_each(choices, visit);
}

bool takes_away(const RuleCell& cell, Feature object) {
  bool is_wanted = false;
  for_each_wanted(cell, [&](Feature wanted) { is_wanted |= wanted == object; });
  return is_wanted && has(cell.clear, object) && !has(cell.set, object);
}

int direction_of(Cell step) {
  int direction = 0;
  while (offset_of(direction) != step) ++direction;
  return direction;
}

}  // namespace

bool requires_one_of(const RuleCell& cell, const Features& objects) {
  const auto is_one = [&](Feature feature) { return has(objects, feature); };
  return std::ranges::any_of(cell.all, is_one) ||
         std::ranges::any_of(cell.any, [&](const Features& choices) {
           return std::ranges::any_of(choices, is_one);
         });
}

/// One cell of a rule, and where in the rule it is.
struct MobilityAnalysis::Site {
  const Bracket* bracket;
  const Run* run;
  int index;
  int stride;

  const RuleCell& cell() const { return run->cells[index]; }
  /// One word of the plane of the cells at which the run's cell number `at` can match.
  Word cells(int at, int word) const {
    return bits_within(run->starts, word * kWordBits - at * stride);
  }
};

MobilityAnalysis::MobilityAnalysis(const Game& game, const Reach& reach, Meter& meter)
    : game_(game), reach_(reach), words_(reach.geometry.words()), made_from_(game.object_count()) {
  meter.charge(sizeof(Word) * kDirections * game.object_count() * words_);
  steps_ = Planes(kDirections * game.object_count(), words_);
  std::vector<Site> sites;
  for (const Rulebook& book : reach.rules) {
    for_each_rule(book, [&](const Rule& rule) {
      meter.charge();
      sites.clear();
      for (const Bracket& bracket : rule.brackets) {
        for (const Run& run : bracket) {
          for (int index = 0; index < std::ssize(run.cells); ++index)
            sites.push_back({&bracket, &run, index, reach.geometry.index(step(rule.direction))});
        }
      }
      for (const Site& site : sites) {
        add_motions(site);
        for (const Feature feature : site.cell().set) {
          if (game.is_object(feature) && !has(site.cell().all, feature))
            add_origin(site, feature, sites, rule.direction);
        }
      }
    });
  }
}

void MobilityAnalysis::add_motions(const Site& site) {
  const RuleCell& cell = site.cell();
  const auto add = [&](int layer, int direction) {
    const int offset = reach_.geometry.index(offset_of(direction));
    const auto add_for = [&](Feature object) {
      if (!game_.is_object(object) || game_.layer_of(object) != layer) return;
      for (int word = 0; word < words_; ++word) {
        steps(object, direction)[word] |=
            site.cells(site.index, word) &
            bits_within(reach_.may[object], word * kWordBits + offset);
      }
    };
    for_each_wanted(cell, add_for);
    std::ranges::for_each(cell.set, add_for);
  };
  for (const Feature feature : cell.set) {
    const int kind = (feature - game_.object_count()) % kMotions;
    if (!game_.is_object(feature) && kind < kDirections && !has(cell.all, feature))
      add(game_.layer_of(feature), kind);
  }
  for (const int layer : cell.random_layers) {
    for (int direction = 0; direction < kDirections; ++direction) add(layer, direction);
  }
}

/// An object that a rule writes is taken to be the same object from another cell of the rule, or
/// else another of its layer that the rule takes away.
void MobilityAnalysis::add_origin(const Site& site, Feature object, std::span<const Site> sites,
                                  Heading direction) {
  const Site* origin = nullptr;
  Feature former = object;
  const auto look_for = [&](const Site& other, Feature wanted) {
    if (origin != nullptr || !takes_away(other.cell(), wanted)) return;
    origin = &other;
    former = wanted;
  };
  const auto look_in_layer = [&](const Site& other) {
    for_each_wanted(other.cell(), [&](Feature wanted) {
      if (game_.are_rivals(wanted, object)) look_for(other, wanted);
    });
  };
  for (const Site& other : sites) look_for(other, object);
  look_in_layer(site);
  for (const Site& other : sites) {
    if (other.bracket == site.bracket) look_in_layer(other);
  }
  if (origin == nullptr) return;
  if (former != object) made_from_[object].insert(former);

  const int way = direction_of(origin < &site ? step(direction) : step(direction) * -1);
  if (origin->run == site.run) {
    for (int at = origin->index; at != site.index; at += at < site.index ? 1 : -1) {
      for (int word = 0; word < words_; ++word) steps(object, way)[word] |= site.cells(at, word);
    }
    return;
  }
  // Across an ellipsis it may fly any distance, and between brackets in any direction too.
  for (int any = 0; any < kDirections; ++any) {
    if (any == way || origin->bracket != site.bracket)
      std::ranges::fill(steps(object, any), ~Word{0});
  }
}

Mobility MobilityAnalysis::of(const Features& objects) const {
  Mobility mobility;
  mobility.steps.fill(std::vector<Word>(words_));
  Features found = objects;
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Feature object = found[next];
    for (int direction = 0; direction < kDirections; ++direction) {
      for (int word = 0; word < words_; ++word)
        mobility.steps[direction][word] |= steps_[kDirections * object + direction][word];
    }
    for (const Feature former : made_from_[object]) {
      if (!has(found, former)) found.push_back(former);
    }
  }
  return mobility;
}

}  // namespace gridproof::puzzlescript
