#include "gridproof/kinds/puzzlescript/fit/decoration.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/kinds/puzzlescript/fit/interference.hpp"

namespace gridproof::puzzlescript {
namespace {

/// A taint analysis, which finds the features that can depend on a random draw.
class Taint {
 public:
  Taint(const Game& game, const Reach& reach, Meter* meter)
      : game_(game), reach_(reach), is_tainted_(game.feature_count()) {
    while (std::exchange(has_spread_, false)) {
      for (int input = 0; input < kInputs; ++input) {
        for_each_group(reach.rules[input], [&](const Group& group) {
          if (meter != nullptr) meter->charge();
          for (const Rule& rule : group.rules) spread_through(group, rule);
        });
        for (int layer = 0; layer < game.layer_count(); ++layer) {
          if (reach.can_move(game, layer, input) && touches_layer(layer)) add_layer(layer);
        }
      }
    }
  }

  bool has(Feature feature) const { return is_tainted_[feature]; }
  bool has_any(const Features& features) const {
    return std::ranges::any_of(features, [&](Feature feature) { return has(feature); });
  }

  bool depends_on_chance(const Group& group, const Rule& rule) const {
    bool reads = group.is_random;
    for_each_cell_of(rule, [&](const RuleCell& cell) {
      reads |= has_any(cell.all) || has_any(cell.none);
      for (const Features& choices : cell.any) reads |= has_any(choices);
    });
    return reads;
  }

  bool touches_layer(int layer) const {
    const auto motions = is_tainted_.begin() + game_.motion(layer, 0);
    return has_any(game_.layers[layer]) || std::count(motions, motions + kMotions, true) > 0;
  }

 private:
  void add(Feature feature) {
    if (has(feature) || (game_.is_object(feature) && !reach_.changes(feature))) return;
    is_tainted_[feature] = has_spread_ = true;
  }

  /// Whatever moves on a layer can block, or be blocked by, anything else there.
  void add_layer(int layer) {
    for (const Feature object : game_.layers[layer]) add(object);
    for (int kind = 0; kind < kMotions; ++kind) add(game_.motion(layer, kind));
  }

  void spread_through(const Group& group, const Rule& rule) {
    const bool is_by_chance = depends_on_chance(group, rule);
    for_each_cell_of(rule, [&](const RuleCell& cell) {
      for (const Feature choice : cell.random_objects) add_layer(game_.layer_of(choice));
      for (const int layer : cell.random_layers) add_layer(layer);
      if (!is_by_chance) return;
      for (const Feature feature : cell.set) add(feature);
      for (const Feature feature : cell.clear) add(feature);
    });
  }

  const Game& game_;
  const Reach& reach_;
  std::vector<bool> is_tainted_;
  bool has_spread_ = true;
};

}  // namespace

bool has_chance(const Reach& reach) {
  bool found = false;
  const auto check = [&](const Group& group) {
    found |= group.is_random ? !group.rules.empty() : std::ranges::any_of(group.rules, is_random);
  };
  for (const Rulebook& book : reach.rules) for_each_group(book, check);
  return found;
}

std::optional<Undecorated> without_decoration(const Game& game, Reach reach, Meter* meter) {
  const Taint taint(game, reach, meter);
  bool matters = taint.has_any(game.player.objects);
  for (const WinCondition& condition : game.win_conditions)
    matters |= taint.has_any(condition.subject.objects) || taint.has_any(condition.place.objects);

  Commands removed_commands = 0;
  const auto is_tainted = [&](Feature feature) { return taint.has(feature); };
  const auto strip = [&](Group& group) {
    std::erase_if(group.rules, [&](Rule& rule) {
      const bool is_by_chance = taint.depends_on_chance(group, rule);
      removed_commands |= is_by_chance ? rule.commands : 0;
      for_each_cell_of(rule, [&](RuleCell& cell) {
        matters |= rule.is_avoided && (is_by_chance || cell.is_random() ||
                                       taint.has_any(cell.set) || taint.has_any(cell.clear));
        for (const int layer : cell.rigid_layers)
          matters |= is_by_chance || taint.touches_layer(layer);
        std::erase_if(cell.set, is_tainted);
        std::erase_if(cell.clear, is_tainted);
        cell.random_objects.clear();
        cell.random_layers.clear();
      });
      return is_by_chance;
    });
  };
  for (Rulebook& book : reach.rules) for_each_group(book, strip);
  if (matters || (removed_commands & (kCancel | kCheckpoint | kRestart | kWin)) != 0)
    return std::nullopt;

  for (Feature object = 0; object < game.object_count(); ++object) {
    for (Planes* planes : {&reach.start, &reach.may, &reach.must}) {
      if (taint.has(object)) std::ranges::fill((*planes)[object], 0);
    }
  }
  return Undecorated{std::move(reach), (removed_commands & kAgain) != 0};
}

}  // namespace gridproof::puzzlescript
