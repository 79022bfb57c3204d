#include "gridproof/kinds/puzzlescript/fit/slice.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <utility>

namespace gridproof::puzzlescript {
namespace {

/// Finds the features that can affect a win, working back from the win conditions and the commands.
///
/// A relevant feature is changed only by rules that test only relevant features, or by movement on
/// a layer that is all relevant. So the others cannot affect it. They may make a group or a loop
/// run a further round, but only after a round that changed nothing relevant, and so will that one.
class Relevance {
 public:
  Relevance(const Game& game, const Reach& reach, Meter& meter)
      : game_(game), is_relevant_(game.feature_count()) {
    add(game.player.objects);
    for (const WinCondition& condition : game.win_conditions) {
      add(condition.subject.objects);
      add(condition.place.objects);
    }
    do {
      has_spread_ = false;
      for (int input = 0; input < kInputs; ++input) {
        for_each_group(reach.rules[input], [&](const Group& group) {
          meter.charge();
          for (const Rule& rule : group.rules) {
            if (needs(group, rule)) add_what_it_tests(rule);
          }
        });
        for (int layer = 0; layer < game.layer_count(); ++layer) {
          const auto can_be_blocked = [&](Feature object) {
            return has(object) && reach.changes(object);
          };
          if (reach.can_move(game, layer, input) &&
              std::ranges::any_of(game.layers[layer], can_be_blocked))
            add_layer(layer);
        }
      }
    } while (has_spread_);
  }

  bool has(Feature feature) const { return is_relevant_[feature]; }

  /// Every rule of a random group affects the odds of the others.
  bool needs(const Group& group, const Rule& rule) const {
    if (!group.is_random) return matters(rule);
    return std::ranges::any_of(group.rules, [&](const Rule& any) { return matters(any); });
  }

 private:
  bool has_any(const Features& features) const {
    return std::ranges::any_of(features, [&](Feature feature) { return has(feature); });
  }

  bool touches_layer(int layer) const {
    const auto motions = is_relevant_.begin() + game_.motion(layer, 0);
    return has_any(game_.layers[layer]) || std::count(motions, motions + kMotions, true) > 0;
  }

  bool matters(const Rule& rule) const {
    bool found = rule.is_avoided || (rule.commands & ~kNoise) != 0;
    for_each_cell_of(rule, [&](const RuleCell& cell) {
      found |= has_any(cell.set) || has_any(cell.clear) || !cell.rigid_layers.empty();
      for (const Feature choice : cell.random_objects)
        found |= touches_layer(game_.layer_of(choice));
      for (const int layer : cell.random_layers) found |= touches_layer(layer);
    });
    return found;
  }

  void add(const Features& features) {
    for (const Feature feature : features) {
      has_spread_ |= !has(feature);
      is_relevant_[feature] = true;
    }
  }

  void add_layer(int layer) {
    add(game_.layers[layer]);
    for (int kind = 0; kind < ordinal(Input::action); ++kind) add({game_.motion(layer, kind)});
  }

  void add_what_it_tests(const Rule& rule) {
    for_each_cell_of(rule, [&](const RuleCell& cell) {
      add(cell.all);
      add(cell.none);
      for (const Features& choices : cell.any) add(choices);
      for (const int layer : cell.rigid_layers) add_layer(layer);
      // A draw is kept whole. Whether a barred rule fires depends on what it overwrites.
      for (const Feature choice : cell.random_objects) add_layer(game_.layer_of(choice));
      for (const int layer : cell.random_layers) add_layer(layer);
      if (!rule.is_avoided) return;
      add(cell.set);
      add(cell.clear);
    });
  }

  const Game& game_;
  std::vector<bool> is_relevant_;
  bool has_spread_ = false;
};

void remove_object(Reach& reach, Feature object) {
  for (Planes* planes : {&reach.start, &reach.may, &reach.must})
    std::ranges::fill((*planes)[object], 0);
}

/// Returns whether there was anything to remove. Scenery stays, as it costs nothing.
bool remove_irrelevant(const Game& game, Reach& reach, Meter& meter) {
  const Relevance relevance(game, reach, meter);
  const auto is_irrelevant = [&](Feature feature) { return !relevance.has(feature); };
  bool has_removed = false;
  for (Feature object = 0; object < game.object_count(); ++object) {
    if (relevance.has(object) || !reach.changes(object)) continue;
    remove_object(reach, object);
    has_removed = true;
  }
  for (int input = 0; input < kInputs; ++input) {
    for (Feature motion = game.object_count(); motion < game.feature_count(); ++motion)
      reach.motions[input][motion] = reach.motions[input][motion] && relevance.has(motion);
    for_each_group(reach.rules[input], [&](Group& group) {
      std::vector<bool> is_needed;
      for (const Rule& rule : group.rules) is_needed.push_back(relevance.needs(group, rule));
      std::vector<Rule> kept;
      for (std::size_t index = 0; index < group.rules.size(); ++index) {
        if (!is_needed[index]) continue;
        for_each_cell_of(kept.emplace_back(std::move(group.rules[index])), [&](RuleCell& cell) {
          std::erase_if(cell.set, is_irrelevant);
          std::erase_if(cell.clear, is_irrelevant);
        });
      }
      has_removed |= kept.size() < group.rules.size() && group.line != 0;
      group.rules = std::move(kept);
    });
  }
  return has_removed;
}

/// Sorts objects into classes by partition refinement. A layer holds one object in a cell, so if
/// every test names both or neither of two of its objects, either can stand for the other.
class Lookalikes {
 public:
  Lookalikes(const Game& game, const Reach& reach, Meter& meter)
      : game_(game), classes_(game.object_count()), next_class_(game.layer_count()) {
    for (Feature object = 0; object < game.object_count(); ++object) {
      const int layer = game.layer_of(object);
      const bool is_alone = !reach.changes(object) || game.crowded_layers.contains(layer);
      classes_[object] = is_alone ? next_class_++ : layer;
    }
    tell_apart(game.player);
    for (const WinCondition& condition : game.win_conditions) {
      tell_apart(condition.subject);
      tell_apart(condition.place);
    }
    for (const Rulebook& book : reach.rules) {
      for (const auto* groups : {&book.early, &book.late}) {
        for (const Group& group : *groups) {
          meter.charge();
          for (const Rule& rule : group.rules)
            for_each_cell_of(rule, [&](const RuleCell& cell) { tell_apart(rule, cell); });
        }
      }
    }
  }

  /// For each feature, the first of its class.
  Features representatives() const {
    Features firsts(game_.feature_count());
    std::iota(firsts.begin(), firsts.end(), 0);
    std::map<std::int64_t, Feature> by_class;
    for (Feature object = 0; object < game_.object_count(); ++object)
      firsts[object] = by_class.try_emplace(classes_[object], object).first->second;
    return firsts;
  }

 private:
  /// Separates the features that are listed from those that are not.
  void split(const Features& features) {
    std::map<std::int64_t, std::int64_t> parts;
    for (const Feature feature : features) {
      if (game_.is_object(feature))
        classes_[feature] = parts.try_emplace(classes_[feature], next_class_++).first->second;
    }
  }

  void isolate(const Features& features) {
    for (const Feature feature : features) {
      if (game_.is_object(feature)) classes_[feature] = next_class_++;
    }
  }

  void tell_apart(const Filter& filter) {
    filter.needs_all ? isolate(filter.objects) : split(filter.objects);
  }

  void tell_apart(const Rule& rule, const RuleCell& cell) {
    isolate(cell.all);
    split(cell.none);
    for (const Features& choices : cell.any) split(choices);
    // A barred rule fires if it changes anything, even into a lookalike.
    if (rule.is_avoided) {
      isolate(cell.set);
      isolate(cell.random_objects);
    }
    // An object that is written replaces whichever was there, so that tells none apart.
    Features erased = cell.clear;
    std::erase_if(erased, [&](Feature feature) {
      return std::ranges::any_of(
          cell.set, [&](Feature written) { return game_.are_rivals(written, feature); });
    });
    split(erased);
  }

  const Game& game_;
  std::vector<std::int64_t> classes_;
  std::int64_t next_class_;
};

void rename(const Game& game, const Reach& reach, const Features& names, RuleCell& cell) {
  const auto rename_all = [&](Features& features) {
    for (Feature& feature : features) feature = names[feature];
    std::ranges::sort(features);
    features.erase(std::ranges::unique(features).begin(), features.end());
  };
  std::ranges::for_each(cell.any, rename_all);
  for (Features* list : {&cell.none, &cell.set, &cell.random_objects}) rename_all(*list);
  // A draw among lookalikes is no draw. Like any draw, it replaces the layer's object and motion.
  if (cell.random_objects.size() == 1) {
    const Feature drawn = cell.random_objects.front();
    const int layer = game.layer_of(drawn);
    for (const Feature object : game.layers[layer]) {
      if (reach.changes(object)) cell.clear.push_back(object);
    }
    for (int kind = 0; kind < kMotions; ++kind) cell.clear.push_back(game.motion(layer, kind));
    cell.set.push_back(drawn);
    cell.random_objects.clear();
  }
  rename_all(cell.clear);
  std::erase_if(cell.clear,
                [&](Feature feature) { return std::ranges::count(cell.set, feature) > 0; });
}

/// Returns whether there were any lookalikes.
bool merge_lookalikes(const Game& game, Reach& reach, Meter& meter) {
  const Features names = Lookalikes(game, reach, meter).representatives();
  if (std::ranges::equal(names, std::views::iota(0, game.feature_count()))) return false;
  for (Rulebook& book : reach.rules) {
    for_each_rule(book, [&](Rule& rule) {
      for_each_cell_of(rule, [&](RuleCell& cell) { rename(game, reach, names, cell); });
    });
  }
  for (Feature object = 0; object < game.object_count(); ++object) {
    if (names[object] == object) continue;
    for (int word = 0; word < reach.geometry.words(); ++word) {
      for (Planes* planes : {&reach.start, &reach.may})
        (*planes)[names[object]][word] |= (*planes)[object][word];
    }
    remove_object(reach, object);
  }
  return true;
}

}  // namespace

std::optional<Reach> slice(const Game& game, Reach reach, Meter& meter) {
  meter.charge(reach.bytes);
  const bool has_removed = remove_irrelevant(game, reach, meter);
  if (!merge_lookalikes(game, reach, meter) && !has_removed) return std::nullopt;
  return reach;
}

}  // namespace gridproof::puzzlescript
