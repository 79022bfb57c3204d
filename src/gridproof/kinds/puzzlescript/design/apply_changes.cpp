#include <algorithm>
#include <span>

#include "gridproof/kinds/puzzlescript/design/change_rules.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Maps are changed far less often than positions are played, so this matches cell by cell.
class ChangeMaker {
 public:
  ChangeMaker(const Game& game, const Grid<std::uint8_t>& is_fixed, Grid<Features>& cells,
              Random& random)
      : game_(game), is_fixed_(is_fixed), cells_(cells), random_(random) {}

  void draw(const ChangeGroup& group) {
    for (int left = group.draws; left > 0; --left) {
      const ChangeRule& rule = random_.pick(group.rules);
      if (fraction() < rule.chance) apply_at_random(rule);
    }
  }

  /// As in a game, it stops when nothing changes, or when that takes too long.
  void apply_everywhere(const ChangeGroup& group) {
    constexpr int kMostRounds = 200;
    for (int round = 0; round < kMostRounds; ++round) {
      const Grid<Features> before = cells_;
      for (const ChangeRule& rule : group.rules) {
        for (const Rule& variant : rule.variants) apply_at_each(variant);
      }
      if (std::ranges::equal(before.cells(), cells_.cells())) return;
    }
  }

 private:
  /// Where each run of a bracket starts.
  using Match = std::vector<Cell>;
  using Matches = std::vector<Match>;

  double fraction() { return static_cast<double>(random_.next() >> 11) * 0x1p-53; }

  bool passes(const RuleCell& test, Cell cell) const {
    if (!cells_.size().contains(cell)) return false;
    const auto is_there = [&](Feature some) {
      return std::ranges::binary_search(cells_[cell], some);
    };
    const auto has_one = [&](const Features& some) { return std::ranges::any_of(some, is_there); };
    if (!std::ranges::all_of(test.all, is_there) || has_one(test.none) ||
        !std::ranges::all_of(test.any, has_one))
      return false;
    return is_fixed_[cell] == 0 ||
           (test.random_objects.empty() && changed(cells_[cell], test) == cells_[cell]);
  }

  bool passes(const Run& run, Cell start, Heading direction) const {
    return std::ranges::all_of(run.cells, [&, cell = start](const RuleCell& test) mutable {
      return passes(test, std::exchange(cell, cell + step(direction)));
    });
  }

  Matches matches_of(const Bracket& bracket, Heading direction) const {
    Matches matches;
    for_each_cell(cells_.size(), [&](Cell cell) {
      if (passes(bracket.front(), cell, direction)) matches.push_back({cell});
    });
    for (std::size_t run = 1; run < bracket.size(); ++run) {
      const auto length = static_cast<int>(bracket[run - 1].cells.size());
      for (const Match& shorter : std::exchange(matches, {})) {
        for (Cell cell = shorter.back() + step(direction) * length; cells_.size().contains(cell);
             cell = cell + step(direction)) {
          if (passes(bracket[run], cell, direction)) matches.emplace_back(shorter).push_back(cell);
        }
      }
    }
    return matches;
  }

  std::vector<Matches> matches_of(const Rule& rule) const {
    std::vector<Matches> all;
    all.reserve(rule.brackets.size());
    for (const Bracket& bracket : rule.brackets) all.push_back(matches_of(bracket, rule.direction));
    return all;
  }

  Features changed(Features objects, const RuleCell& change) const {
    std::erase_if(objects,
                  [&](Feature some) { return std::ranges::count(change.clear, some) > 0; });
    for (const Feature feature : change.set) place(feature, objects);
    return objects;
  }

  void place(Feature feature, Features& objects) const {
    if (!game_.is_object(feature)) return;
    std::erase_if(objects,
                  [&](Feature other) { return game_.layer_of(other) == game_.layer_of(feature); });
    objects.insert(std::ranges::lower_bound(objects, feature), feature);
  }

  /// An earlier bracket of the rule may have spoilt the match. Returns whether it still holds.
  bool apply(const Bracket& bracket, const Match& match, Heading direction) {
    for (std::size_t run = 0; run < bracket.size(); ++run) {
      if (!passes(bracket[run], match[run], direction)) return false;
    }
    for (std::size_t run = 0; run < bracket.size(); ++run) {
      for (Cell cell = match[run]; const RuleCell& change : bracket[run].cells) {
        cells_[cell] = changed(std::move(cells_[cell]), change);
        if (!change.random_objects.empty())
          place(random_.pick(change.random_objects), cells_[cell]);
        cell = cell + step(direction);
      }
    }
    return true;
  }

  /// Every match of every variant is equally likely.
  void apply_at_random(const ChangeRule& rule) {
    const Rule* chosen = nullptr;
    std::vector<Matches> its_matches;
    double total = 0;
    for (const Rule& variant : rule.variants) {
      std::vector<Matches> matches = matches_of(variant);
      double count = 1;
      for (const Matches& some : matches) count *= static_cast<double>(some.size());
      total += count;
      if (fraction() * total >= count) continue;
      chosen = &variant;
      its_matches = std::move(matches);
    }
    if (chosen == nullptr) return;
    const Grid<Features> before = cells_;
    for (std::size_t i = 0; i < its_matches.size(); ++i) {
      if (apply(chosen->brackets[i], random_.pick(its_matches[i]), chosen->direction)) continue;
      cells_ = before;
      return;
    }
  }

  /// A rule of several brackets is applied where each first matches. The next round goes on.
  void apply_at_each(const Rule& rule) {
    const std::vector<Matches> matches = matches_of(rule);
    if (std::ranges::any_of(matches, &Matches::empty)) return;
    for (std::size_t i = 0; i < matches.size(); ++i) {
      for (const Match& match :
           std::span(matches[i]).first(matches.size() > 1 ? 1 : matches[i].size()))
        apply(rule.brackets[i], match, rule.direction);
    }
  }

  const Game& game_;
  const Grid<std::uint8_t>& is_fixed_;
  Grid<Features>& cells_;
  Random& random_;
};

}  // namespace

void apply_changes(const std::vector<ChangeGroup>& groups, const Game& game,
                   const Grid<std::uint8_t>& is_fixed, Grid<Features>& cells, Random& random) {
  ChangeMaker maker(game, is_fixed, cells, random);
  for (const ChangeGroup& group : groups) {
    if (group.draws > 0) {
      maker.draw(group);
    } else {
      maker.apply_everywhere(group);
    }
  }
}

}  // namespace gridproof::puzzlescript
