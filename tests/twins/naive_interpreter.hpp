#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/kinds/puzzlescript/run/dice.hpp"

namespace gridproof::twin {

/// Runs a game's expanded rules a cell at a time, with every rule tried everywhere until a whole
/// round changes nothing. It knows nothing of what the real one leaves out, skips or does at once.
/// It never wins, has no prelude, and does not notice an `again` chain that never ends.
class NaiveInterpreter {
 public:
  using Features = std::set<puzzlescript::Feature>;

  NaiveInterpreter(const puzzlescript::Game& game, std::string_view seed)
      : game_(game), dice_(seed), cells_(game.levels[0].symbols.size()) {
    for_each_cell(cells_.size(), [&](Cell cell) {
      const auto& objects = game.symbols[game.levels[0].symbols[cell]].objects;
      cells_[cell] = {objects.begin(), objects.end()};
      cells_[cell].insert(game.levels[0].background);
    });
    start_ = checkpoint_ = cells_;
  }

  /// How often each has taken effect.
  struct Tally {
    int again_turns = 0;
    int restarts = 0;
    int returns_to_checkpoints = 0;
  };

  const Grid<Features>& cells() const { return cells_; }
  const Tally& tally() const { return tally_; }

  void press(int input) {
    while (play_turn(std::exchange(input, puzzlescript::ordinal(puzzlescript::Input::tick))))
      ++tally_.again_turns;
  }

  void restart() {
    tally_.returns_to_checkpoints += checkpoint_ != start_ && checkpoint_ != cells_ ? 1 : 0;
    cells_ = checkpoint_;
  }

 private:
  using Rule = puzzlescript::Rule;
  using Group = puzzlescript::Group;
  using RuleCell = puzzlescript::RuleCell;
  using Places = std::vector<std::pair<Cell, const RuleCell*>>;

  bool was_given(puzzlescript::Commands command) const { return (commands_ & command) != 0; }

  /// Returns whether another turn follows.
  bool play_turn(int input) {
    const Grid<Features> before = cells_;
    run_rules(input);
    if (was_given(puzzlescript::kCancel)) {
      cells_ = before;
      return false;
    }
    if (was_given(puzzlescript::kRestart)) {
      ++tally_.restarts;
      restart();
      return false;
    }
    if (was_given(puzzlescript::kCheckpoint)) checkpoint_ = cells_;
    if (!was_given(puzzlescript::kAgain) || cells_ == before) return false;

    const Grid<Features> after = cells_;
    run_rules(puzzlescript::ordinal(puzzlescript::Input::tick));
    const bool would_change = std::exchange(cells_, after) != after;
    return !was_given(puzzlescript::kCancel) && (would_change || was_given(puzzlescript::kRestart));
  }

  void run_rules(int input) {
    const Grid<Features> before = cells_;
    banned_.clear();
    for (bool goes_again = true; goes_again;) {
      cells_ = before;
      tags_.clear();
      commands_ = 0;
      for (Features& cell : cells_.cells()) {
        for (const int player : game_.player.objects) {
          if (cell.contains(player) && input < puzzlescript::kMotions)
            cell.insert(game_.motion(game_.layer_of(player), input));
        }
      }
      run(game_.rules.early);
      goes_again = !move();
    }
    run(game_.rules.late);
  }

  std::vector<Cell> in_order(bool by_rows) const {
    std::vector<Cell> all;
    for_each_cell(cells_.size(), [&](Cell cell) { all.push_back(cell); });
    if (!by_rows)
      std::ranges::sort(all, {}, [](Cell cell) { return std::pair(cell.col, cell.row); });
    return all;
  }

  bool holds(const Places& places) const {
    return std::ranges::all_of(places, [&](const auto& place) {
      if (!cells_.size().contains(place.first)) return false;
      const auto has = [&](int feature) { return cells_[place.first].contains(feature); };
      return std::ranges::all_of(place.second->all, has) &&
             std::ranges::none_of(place.second->none, has) &&
             std::ranges::all_of(place.second->any,
                                 [&](const auto& some) { return std::ranges::any_of(some, has); });
    });
  }

  void extend(std::span<const puzzlescript::Run> runs, Cell at, Cell way, Places places,
              std::vector<Places>& found) const {
    for (const RuleCell& cell : runs.front().cells)
      places.emplace_back(std::exchange(at, at + way), &cell);
    if (!holds(places)) return;
    if (runs.size() == 1) return found.push_back(places);
    for (; cells_.size().contains(at); at = at + way)
      extend(runs.subspan(1), at, way, places, found);
  }

  std::vector<Places> matches_of(const Rule& rule) const {
    std::vector<Places> combinations(1);
    for (const puzzlescript::Bracket& bracket : rule.brackets) {
      std::vector<Places> found;
      for (const Cell cell : in_order(step(rule.direction).row == 0))
        extend(bracket, cell, step(rule.direction), {}, found);
      std::vector<Places> longer;
      for (const Places& last : found) {
        for (const Places& first : combinations) {
          Places& both = longer.emplace_back(first);
          both.insert(both.end(), last.begin(), last.end());
        }
      }
      combinations = std::move(longer);
    }
    return combinations;
  }

  std::size_t choose(std::size_t choices) {
    return static_cast<std::size_t>(dice_.choose(draws_++, static_cast<double>(choices)));
  }

  bool change(const Places& places, int tag) {
    bool has_changed = false;
    for (const auto& place : places) {
      const RuleCell& rule = *place.second;
      Features& cell = cells_[place.first];
      const Features before = cell;
      for (const int feature : rule.clear) cell.erase(feature);
      if (!rule.random_objects.empty()) {
        const int object = rule.random_objects[choose(rule.random_objects.size())];
        std::erase_if(
            cell, [&](int feature) { return game_.layer_of(feature) == game_.layer_of(object); });
        cell.insert(object);
      }
      cell.insert(rule.set.begin(), rule.set.end());
      for (const int layer : rule.random_layers)
        cell.insert(game_.motion(layer, static_cast<int>(choose(4))));
      const bool tags = std::ranges::any_of(
          rule.rigid_layers, [&](int layer) { return tags_[{place.first, layer}] == 0; });
      for (const int layer : rule.rigid_layers) tags_[{place.first, layer}] |= tags ? tag : 0;
      has_changed |= tags || cell != before;
    }
    return has_changed;
  }

  bool run_round(const Group& group) {
    bool has_changed = false;
    std::vector<std::pair<const Rule*, Places>> choices;
    for (const Rule& rule : group.rules) {
      for (const Places& places : matches_of(rule)) {
        if (group.is_random) {
          choices.emplace_back(&rule, places);
        } else {
          commands_ |= rule.commands;
          has_changed |= holds(places) && change(places, group.rigid_tag);
        }
      }
    }
    if (choices.empty()) return has_changed;
    const auto& [rule, places] = choices[choose(choices.size())];
    commands_ |= rule->commands;
    return change(places, group.rigid_tag);
  }

  void run(const std::vector<Group>& groups) {
    bool has_changed = false;
    for (int index = 0, laps = 0; index < std::ssize(groups) && laps <= 200; ++index) {
      const Group& group = groups[index];
      for (int round = 0; round < (group.is_random ? 1 : 200) &&
                          !banned_.contains(group.rigid_tag) && run_round(group);
           ++round) {
        has_changed = true;
      }
      if (group.loop_start && std::exchange(has_changed, false)) {
        index = *group.loop_start - 1;
        ++laps;
      }
    }
  }

  bool try_move(Cell from, int motion) {
    const int layer = game_.layer_of(motion);
    const Cell to = from + puzzlescript::offset_of(motion - game_.motion(layer, 0));
    const auto is_in = [&](Cell cell) {
      return [&, cell](int object) { return cells_[cell].contains(object); };
    };
    if (to != from &&
        (!cells_.size().contains(to) || std::ranges::any_of(game_.layers[layer], is_in(to))))
      return false;
    for (const int object : game_.layers[layer]) {
      if (cells_[from].erase(object) > 0) cells_[to].insert(object);
    }
    cells_[from].erase(motion);
    return true;
  }

  /// Returns false if a rigid group has just been banned.
  bool move() {
    for (bool has_moved = true; std::exchange(has_moved, false);) {
      for (const Cell cell : in_order(false)) {
        for (const int feature : Features(cells_[cell]))
          has_moved |= !game_.is_object(feature) && try_move(cell, feature);
      }
    }
    const std::size_t banned_before = banned_.size();
    for (const Cell cell : in_order(false)) {
      const auto motions = cells_[cell].lower_bound(game_.object_count());
      const auto tag_of = [&](int motion) { return tags_[{cell, game_.layer_of(motion)}]; };
      if (const auto failed = std::find_if(motions, cells_[cell].end(), tag_of);
          failed != cells_[cell].end())
        banned_.insert(tag_of(*failed));
      cells_[cell].erase(motions, cells_[cell].end());
    }
    return banned_.size() == banned_before;
  }

  const puzzlescript::Game& game_;
  puzzlescript::Dice dice_;
  std::size_t draws_ = 0;
  Grid<Features> cells_;
  Grid<Features> start_;
  Grid<Features> checkpoint_;
  std::map<std::pair<Cell, int>, int> tags_;
  std::set<int> banned_;
  puzzlescript::Commands commands_ = 0;
  Tally tally_;
};

}  // namespace gridproof::twin
