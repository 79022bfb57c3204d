#include "gridproof/kinds/puzzlescript/compile/lower.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

class CellLowerer {
 public:
  CellLowerer(const Game& game, const WrittenRule& rule, Remarks& remarks)
      : game_(game), rule_(rule), remarks_(remarks) {}

  std::optional<RuleCell> lower(const WrittenCell& written) && {
    for (const Term& term : written.left) {
      if (is_usable(term)) test(term);
    }
    for (const Feature feature : cell_.all)
      can_match_ &= std::ranges::count(cell_.none, feature) == 0;
    if (!can_match_) return std::nullopt;
    if (!rule_.has_right_side) return std::move(cell_);

    for (const Term& term : written.right) {
      if (is_usable(term)) write(term, written.left);
    }
    remove_what_is_not_kept();
    for (const int layer : stopped_) clear_motions(layer);
    cell_.set.assign(set_.begin(), set_.end());
    std::ranges::set_difference(clear_, set_, std::back_inserter(cell_.clear));
    cell_.random_objects.assign(random_.begin(), random_.end());
    for (const Feature object : random_) {
      if (written_.contains(game_.layer_of(object)))
        remarks_.warn(rule_.place, "the right side puts a random object on a layer that is taken");
    }
    std::ranges::sort(cell_.random_layers);
    if (rule_.is_rigid) cell_.rigid_layers.assign(stopped_.begin(), stopped_.end());
    return std::move(cell_);
  }

 private:
  int layer_of(const Term& term) const { return game_.layer_of(term.name->objects.front()); }
  Feature motion_of(const Term& term) const {
    return game_.motion(layer_of(term), static_cast<int>(term.prefix));
  }

  void clear_motions(int layer) {
    for (int kind = 0; kind < kMotions; ++kind) clear_.insert(game_.motion(layer, kind));
  }
  void clear_objects(int layer) {
    clear_.insert(game_.layers[layer].begin(), game_.layers[layer].end());
  }

  void ignore(const std::string& message, int errors) const {
    remarks_.error(rule_.place, message, errors);
    remarks_.drop_rule(rule_.place);
  }

  bool is_usable(const Term& term) const {
    const Meaning& name = *term.name;
    const bool lacks_layer = name.is_property() && !name.layer && term.prefix != Prefix::random;
    if (!name.objects.empty() && !lacks_layer) return true;
    ignore(quote(name.name) + " is ignored, as it stands for nothing on any layer", 1);
    return false;
  }

  void test(const Term& term) {
    const Features& objects = term.name->objects;
    if (term.prefix == Prefix::random || term.prefix == Prefix::random_direction) {
      can_match_ &= term.prefix == Prefix::random;
      return ignore("random and randomdir belong on the right of a rule",
                    term.prefix == Prefix::random ? 1 : 0);
    }
    if (term.prefix == Prefix::no) return cell_.none.push_back(objects.front());

    const auto [entry, is_new] = tested_.emplace(layer_of(term), term.name);
    // The official engine takes a property with an object's name for all its objects at once.
    can_match_ &= is_new && !term.name->hides_object;
    if (term.name->is_property()) {
      cell_.any.push_back(objects);
    } else {
      cell_.all.push_back(objects.front());
    }
    if (is_motion(term.prefix)) cell_.all.push_back(motion_of(term));
    for (int kind = 0; term.prefix == Prefix::stationary && kind < kMotions; ++kind)
      cell_.none.push_back(game_.motion(layer_of(term), kind));
  }

  void write(const Term& term, const Terms& left) {
    const Features& objects = term.name->objects;
    if (term.prefix == Prefix::random) return random_.insert(objects.begin(), objects.end());
    if (term.prefix == Prefix::no) return clear_.insert(objects.begin(), objects.end());

    const int layer = layer_of(term);
    if (const Meaning* const earlier = std::exchange(written_[layer], term.name)) {
      remarks_.error(rule_.place,
                     fmt::format("the right side puts {} and {} on one layer of a cell",
                                 quote(earlier->name), quote(term.name->name)));
    }
    if (!term.name->is_property()) {
      placed_.insert(layer);
      set_.insert(objects.front());
      clear_objects(layer);
      // An object that is new to its layer does not inherit the motion that is there.
      const auto mentions_layer = [&](const Term& other) {
        return !other.name->objects.empty() && layer_of(other) == layer;
      };
      if (!rule_.is_late && std::ranges::none_of(left, mentions_layer)) stopped_.insert(layer);
    }
    if (term.prefix == Prefix::none) return;
    if (rule_.is_late) {
      return ignore(
          "randomdir is ignored in a late rule, though the official engine keeps the "
          "movement for the next turn",
          0);
    }
    stopped_.insert(layer);
    if (is_motion(term.prefix)) {
      set_.erase(set_.lower_bound(game_.motion(layer, 0)),
                 set_.lower_bound(game_.motion(layer + 1, 0)));
      set_.insert(motion_of(term));
    }
    if (term.prefix == Prefix::random_direction) cell_.random_layers.push_back(layer);
  }

  /// What the left side names and the right does not is removed.
  void remove_what_is_not_kept() {
    clear_.insert(cell_.all.begin(), cell_.all.end());
    for (const auto& [layer, name] : tested_) {
      if (!written_.contains(layer)) clear_objects(layer);
      if (!written_.contains(layer) || (!name->is_property() && !placed_.contains(layer)))
        stopped_.insert(layer);
    }
  }

  const Game& game_;
  const WrittenRule& rule_;
  Remarks& remarks_;
  RuleCell cell_;
  bool can_match_ = true;
  // The two maps and the first two sets are keyed by layer.
  std::map<int, const Meaning*> tested_;
  std::map<int, const Meaning*> written_;
  std::set<int> placed_;
  std::set<int> stopped_;  // the layers that lose the motion that they had
  std::set<Feature> clear_;
  std::set<Feature> set_;
  std::set<Feature> random_;
};

/// Whether a cell that matches is sure to lack a feature.
bool is_sure_to_lack(const Game& game, const RuleCell& cell, Feature feature) {
  const auto is_rival = [&](Feature other) { return game.are_rivals(other, feature); };
  return std::ranges::count(cell.none, feature) > 0 || std::ranges::any_of(cell.all, is_rival) ||
         std::ranges::any_of(
             cell.any, [&](const Features& list) { return std::ranges::all_of(list, is_rival); });
}

/// Drops the changes that the cell's own tests show to have no effect. An earlier bracket may have
/// changed the same cell, so the tests prove nothing about the layers that it writes to.
void drop_redundant_changes(const Game& game, Rule& rule) {
  std::set<int> unsure;
  for (Bracket& bracket : rule.brackets) {
    std::set<int> written;
    for (Run& run : bracket) {
      for (RuleCell& cell : run.cells) {
        const auto is_sure = [&](Feature feature) {
          const auto shares_layer = [&](Feature object) {
            return game.layer_of(object) == game.layer_of(feature);
          };
          return !unsure.contains(game.layer_of(feature)) &&
                 std::ranges::none_of(cell.random_objects, shares_layer);
        };
        std::erase_if(cell.set,
                      [&](Feature f) { return is_sure(f) && std::ranges::count(cell.all, f) > 0; });
        std::erase_if(cell.clear,
                      [&](Feature f) { return is_sure(f) && is_sure_to_lack(game, cell, f); });
        for (const Features* list : {&cell.set, &cell.clear, &cell.random_objects}) {
          for (const Feature feature : *list) written.insert(game.layer_of(feature));
        }
        written.insert(cell.random_layers.begin(), cell.random_layers.end());
      }
    }
    unsure.merge(written);
  }
}

}  // namespace

std::optional<Rule> lower(const Game& game, const WrittenRule& written, const Variant& variant,
                          Remarks& remarks) {
  Rule rule{static_cast<int>(written.place.line), variant.direction, {}, written.commands};
  for (const WrittenBracket& cells : variant.brackets) {
    Bracket& bracket = rule.brackets.emplace_back(1);
    for (const WrittenCell& cell : cells) {
      if (cell.is_ellipsis) {
        bracket.emplace_back();
      } else if (auto lowered = CellLowerer(game, written, remarks).lower(cell)) {
        bracket.back().cells.push_back(std::move(*lowered));
      } else {
        return std::nullopt;
      }
    }
  }
  drop_redundant_changes(game, rule);
  return rule;
}

bool needs_what_it_excludes(const Variant& variant) {
  for (const WrittenCell& cell : std::views::join(variant.brackets)) {
    std::map<const Meaning*, bool> is_excluded;
    for (const auto [prefix, name] : cell.left) {
      const bool excludes = prefix == Prefix::no;
      if (is_excluded.emplace(name, excludes).first->second != excludes) return true;
    }
  }
  return false;
}

std::set<int> layers_named_twice(const Game& game, const Variant& variant,
                                 Terms WrittenCell::* side) {
  std::set<int> twice;
  for (const WrittenCell& cell : std::views::join(variant.brackets)) {
    std::set<int> named;
    std::set<int> drawn;  // only one random object is placed, however many are named
    for (const auto [prefix, name] : cell.*side) {
      if (prefix == Prefix::no || name->objects.empty()) continue;
      if (prefix == Prefix::random) {
        for (const Feature object : name->objects) drawn.insert(game.layer_of(object));
      } else {
        const int layer = game.layer_of(name->objects.front());
        if (!named.insert(layer).second) twice.insert(layer);
      }
    }
    std::ranges::set_intersection(named, drawn, std::inserter(twice, twice.end()));
  }
  return twice;
}

}  // namespace gridproof::puzzlescript
