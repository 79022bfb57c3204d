#include "gridproof/kinds/puzzlescript/fit/interference.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {
namespace {

bool intersects(const Features& a, const Features& b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

bool needs_any(const RuleCell& cell, const Features& features) {
  return intersects(cell.all, features) ||
         std::ranges::any_of(
             cell.any, [&](const Features& choices) { return intersects(choices, features); });
}

/// Whether a cell with all of `sure` cannot match, given that a layer holds one object and motion.
bool rules_out(const Game& game, const Features& sure, const RuleCell& cell) {
  const auto is_displaced = [&](Feature feature) {
    return std::ranges::any_of(sure,
                               [&](Feature other) { return game.are_rivals(other, feature); });
  };
  return intersects(sure, cell.none) || std::ranges::any_of(cell.all, is_displaced) ||
         std::ranges::any_of(cell.any, [&](const Features& choices) {
           return std::ranges::all_of(choices, is_displaced);
         });
}

bool can_coincide(const Game& game, const RuleCell& a, const RuleCell& b) {
  return !rules_out(game, a.all, b) && !rules_out(game, b.all, a);
}

bool undoes(const RuleCell& a, const RuleCell& b) {
  return intersects(a.set, b.clear) || intersects(a.clear, b.set);
}
bool spoils(const RuleCell& a, const RuleCell& b) {
  return intersects(a.set, b.none) || needs_any(b, a.clear);
}

bool disturbs(const Game& game, const RuleCell& a, const RuleCell& b) {
  const bool tags_clash =
      a.rigid_layers != b.rigid_layers && intersects(a.rigid_layers, b.rigid_layers);
  return (spoils(a, b) || undoes(a, b) || tags_clash) && can_coincide(game, a, b);
}

/// If several brackets write, one may change a cell between another's test and its change.
bool has_one_writer(const Rule& rule) {
  return std::ranges::count_if(rule.brackets, has_effect) <= 1;
}

}  // namespace

bool has_effect(const Bracket& bracket) {
  return std::ranges::any_of(bracket, [](const Run& run) {
    return std::ranges::any_of(run.cells, &RuleCell::has_effect);
  });
}

bool is_random(const Rule& rule) {
  bool found = false;
  for_each_cell_of(rule, [&](const RuleCell& cell) { found |= cell.is_random(); });
  return found;
}

// A match has new work only if a change made one of its cells match, or undid that cell's own
// change. In both cases the cell matches `other` just after the change, which is what is tested.
bool can_wake(const Game& game, const Rule& fired, const Rule& other) {
  if (is_random(fired) || is_random(other)) return true;
  const bool is_self = &fired == &other;
  bool wakes = false;
  for_each_cell_of(fired, [&](const RuleCell& change) {
    if (wakes || !change.has_effect()) return;
    Features after = change.set;
    for (const Feature kept : change.all) {
      if (has_one_writer(fired) && std::ranges::count(change.clear, kept) == 0)
        after.push_back(kept);
    }
    for (const Bracket& bracket : other.brackets) {
      // A rule that has just fired had its conditions met, so only broken ones can newly match.
      if (is_self && !has_effect(bracket) && !can_spoil(game, fired, bracket)) continue;
      for (const Run& run : bracket) {
        for (const RuleCell& cell : run.cells) {
          const bool helps = needs_any(cell, change.set) || intersects(change.clear, cell.none) ||
                             undoes(change, cell);
          wakes |= helps && !rules_out(game, after, cell);
        }
      }
    }
  });
  return wakes;
}

bool can_spoil(const Game& game, const Rule& rule, const Bracket& condition) {
  bool found = is_random(rule);
  for_each_cell_of(rule, [&](const RuleCell& change) {
    for (const Run& run : condition) {
      for (const RuleCell& cell : run.cells) {
        found |=
            spoils(change, cell) && (!has_one_writer(rule) || can_coincide(game, change, cell));
      }
    }
  });
  return found;
}

bool is_order_sensitive(const Game& game, const Run& run) {
  for (const RuleCell& a : run.cells) {
    if (a.is_random()) return true;
    for (const RuleCell& b : run.cells) {
      if (&a != &b && disturbs(game, a, b)) return true;
    }
  }
  return false;
}

bool is_order_sensitive(const Game& game, const Bracket& bracket) {
  Run all;
  for (const Run& run : bracket)
    all.cells.insert(all.cells.end(), run.cells.begin(), run.cells.end());
  return is_order_sensitive(game, all) ||
         std::ranges::any_of(all.cells, [](const RuleCell& cell) { return spoils(cell, cell); });
}

}  // namespace gridproof::puzzlescript
