#include "gridproof/kinds/puzzlescript/prune/dead_ends.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "gridproof/kinds/puzzlescript/prune/cell_tests.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::puzzlescript {
namespace {

class DeadEndFinder {
 public:
  DeadEndFinder(const Game& game, const Reach& reach, Meter& meter)
      : game_(game),
        reach_(reach),
        words_(reach.geometry.words()),
        invariants_(game, reach, meter),
        spoilers_(game.object_count(), words_) {
    for (const WinCondition& condition : game_.win_conditions) add_condition(condition);
  }

  Planes spoilers() && { return std::move(spoilers_); }

  DeadEnds find() && {
    found_.spoilers = invariants_.ways_out_of(spoilers_);
    std::ranges::reverse(found_.spoilers);
    Planes free_to_go = reach_.may;
    for (const auto [placement, keys] : found_.spoilers) {
      if (keys == kLost) clear_bit(free_to_go[placement.object].data(), placement.cell);
    }
    for (Feature object = 0; object < game_.object_count(); ++object) {
      if (reach_.changes(object) && !is_empty(spoilers_[object]))
        add_frozen_groups(object, free_to_go[object]);
    }
    return std::move(found_);
  }

 private:
  using Plane = std::vector<Word>;

  /// The cells that pass a filter, on the board of all that may be, or of all that must be.
  Plane passing(const Planes& board, const Filter& filter) const {
    Plane cells(words_);
    for (int cell = 0; cell < reach_.geometry.size.area(); ++cell) {
      const auto is_there = [&](Feature object) { return test_bit(board[object].data(), cell); };
      if (passes(filter, is_there)) set_bit(cells.data(), cell);
    }
    return cells;
  }

  /// The filter's objects, in those of `cells` where they may be.
  Planes within(const Filter& filter, std::span<const Word> cells) const {
    Planes planes(game_.object_count(), words_);
    for (const Feature object : filter.objects)
      std::ranges::transform(reach_.may[object], cells, planes[object].begin(), std::bit_and());
    return planes;
  }

  void add_condition(const WinCondition& condition) {
    const auto& [amount, subject, place] = condition;
    if (amount == WinCondition::Amount::some) {
      add_supply(within(subject, passing(reach_.may, place)), subject, {});
      add_supply(within(place, passing(reach_.may, subject)), place, {});
      return;
    }
    const bool is_all = amount == WinCondition::Amount::all;
    Plane forbidden = passing(is_all ? reach_.may : reach_.must, place);
    for (Word& word : forbidden) word = is_all ? ~word : word;
    if (!subject.needs_all || subject.objects.size() == 1) {
      for (const auto [object, cell] : invariants_.placements_in(within(subject, forbidden)))
        set_bit(spoilers_[object].data(), cell);
    }
    if (!is_all) return;

    // Each fixed subject needs a place. Those that are hard to get to have supplies of their own.
    constexpr int kMostAlone = 24;
    const Plane targets = passing(reach_.must, subject);
    if (!add_supply(within(place, targets), place, targets)) return;
    int count = 0;
    for_each_bit(targets, [&](int target) {
      Plane alone(words_);
      set_bit(alone.data(), target);
      if (++count <= kMostAlone) add_supply(within(place, alone), place, targets);
    });
  }

  /// A win needs one of `goals`, and one of the filter's objects on each of the `targets`. Returns
  /// whether their supply is limited.
  bool add_supply(const Planes& goals, const Filter& filter, const Plane& targets) {
    std::optional<Journeys> sources = invariants_.sources_of(goals);
    if (!sources || sources->empty()) return false;
    if (!targets.empty()) add_supply_of_targets(*sources, filter, targets);
    found_.supplies.push_back({std::move(*sources), 1});
    return true;
  }

  /// The sources of one target may be all that some others have, too.
  void add_supply_of_targets(Journeys sources, const Filter& filter, const Plane& targets) {
    Planes counted(game_.object_count(), words_);
    int at_start = 0;
    for (const auto [placement, keys] : sources) {
      set_bit(counted[placement.object].data(), placement.cell);
      at_start += holds(reach_.start, placement) ? 1 : 0;
    }
    Plane served(words_);
    int needed = 0;
    for_each_bit(targets, [&](int cell) {
      const auto is_counted = [&](Feature object) {
        return !holds(reach_.may, {object, cell}) || holds(counted, {object, cell});
      };
      if (!std::ranges::all_of(filter.objects, is_counted)) return;
      set_bit(served.data(), cell);
      ++needed;
    });
    for (const auto [placement, keys] : sources) {
      // With none to spare, each must end on a target.
      if (at_start <= needed && !test_bit(served.data(), placement.cell))
        set_bit(spoilers_[placement.object].data(), placement.cell);
    }
    if (needed < 2 || !shared_sources_.insert(invariants_.placements_in(counted)).second) return;
    // The distances are to the first goals, so they hold only if those include all the targets.
    const auto is_far_target = [&](Journey source) {
      return source.keys > 0 && test_bit(served.data(), source.from.cell) &&
             std::ranges::count(filter.objects, source.from.object) > 0;
    };
    if (std::ranges::any_of(sources, is_far_target)) {
      for (Journey& source : sources) source.keys = 0;
    }
    found_.supplies.push_back({std::move(sources), needed});
  }

  /// Tries the groups of like objects within each square of four cells, the smallest first.
  void add_frozen_groups(Feature object, std::span<const Word> cells) {
    const Geometry& geometry = reach_.geometry;
    for_each_cell(geometry.size, [&](Cell corner) {
      std::vector<unsigned> frozen_shapes;
      for (const unsigned shape :
           {0b0011, 0b0101, 0b1100, 0b1010, 0b0111, 0b1011, 0b1101, 0b1110, 0b1111}) {
        Placements group;
        for (unsigned rest = shape; rest != 0;) {
          const int place = pop_lowest(rest);
          const Cell cell = corner + Cell{place % 2, place / 2};
          if (geometry.size.contains(cell) && test_bit(cells.data(), geometry.index(cell)))
            group.push_back({object, geometry.index(cell)});
        }
        const auto is_part = [&](unsigned smaller) { return (smaller & ~shape) == 0; };
        const auto spoils = [&](Placement member) { return holds(spoilers_, member); };
        if (std::ssize(group) < std::popcount(shape) ||
            std::ranges::any_of(frozen_shapes, is_part) || std::ranges::none_of(group, spoils) ||
            !invariants_.is_frozen(group))
          continue;
        frozen_shapes.push_back(shape);
        // The pairs at the right and at the bottom belong to the next square.
        if ((shape & 1) != 0 || group.size() > 2) found_.frozen_groups.push_back(std::move(group));
      }
    });
  }

  const Game& game_;
  const Reach& reach_;
  int words_;
  Invariants invariants_;
  Planes spoilers_;  // the placements that no winning position has
  std::set<Placements> shared_sources_;
  DeadEnds found_;
};

}  // namespace

Planes find_spoilers(const Game& game, const Reach& reach, Meter& meter) {
  return DeadEndFinder(game, reach, meter).spoilers();
}

DeadEnds find_dead_ends(const Game& game, const Reach& reach, Meter& meter) {
  if ((reach.commands() & kWin) != 0) return {};
  return DeadEndFinder(game, reach, meter).find();
}

}  // namespace gridproof::puzzlescript
