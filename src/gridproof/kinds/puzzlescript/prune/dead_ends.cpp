#include "gridproof/kinds/puzzlescript/prune/dead_ends.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "gridproof/kinds/puzzlescript/prune/transitions.hpp"

namespace gridproof::puzzlescript {
namespace {

class DeadEndFinder {
 public:
  DeadEndFinder(const Game& game, const Reach& reach, Meter& meter)
      : game_(game),
        reach_(reach),
        meter_(meter),
        words_(reach.geometry.words()),
        transitions_(find_transitions(game, reach, meter)),
        spoilers_(game.object_count(), words_) {}

  DeadEnds find() && {
    for (const WinCondition& condition : game_.win_conditions) add_condition(condition);
    const Planes trapped = trapped_spoilers();
    for (const Placement placement : placements_in(trapped)) found_.patterns.push_back({placement});
    for (Feature object = 0; object < game_.object_count(); ++object) {
      if (reach_.changes(object) && !is_empty(spoilers_[object])) add_frozen_groups(object, trapped);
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
      if (filter.needs_all ? std::ranges::all_of(filter.objects, is_there)
                           : std::ranges::any_of(filter.objects, is_there))
        set_bit(cells.data(), cell);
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

  Placements placements_in(const Planes& planes) const {
    Placements all;
    for (Feature object = 0; object < game_.object_count(); ++object)
      for_each_bit(planes[object], [&](int cell) { all.push_back({object, cell}); });
    return all;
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
      for (const auto [object, cell] : placements_in(within(subject, forbidden)))
        set_bit(spoilers_[object].data(), cell);
    }
    if (!is_all) return;

    // Each fixed subject needs a place. Those that are hard to get to have supplies of their own.
    constexpr int kMostAlone = 24;
    const Plane targets = passing(reach_.must, subject);
    add_supply(within(place, targets), place, targets);
    int count = 0;
    for_each_bit(targets, [&](int target) {
      Plane alone(words_);
      set_bit(alone.data(), target);
      if (++count <= kMostAlone) add_supply(within(place, alone), place, targets);
    });
  }

  /// A win needs one of `goals`, and one of the filter's objects on each of the `targets`.
  void add_supply(const Planes& goals, const Filter& filter, const Plane& targets) {
    const std::optional<Planes> sources = filter.objects.empty() ? std::nullopt : sources_of(goals);
    if (!sources || placements_in(goals).empty()) return;
    DeadEnds::Supply supply{placements_in(*sources), 0};
    const auto is_among = [](const Planes& planes, Placement placement) {
      return test_bit(planes[placement.object].data(), placement.cell);
    };
    Plane served(words_);
    for_each_bit(targets, [&](int cell) {
      const auto comes_from_them = [&](Feature object) {
        return !is_among(reach_.may, {object, cell}) || is_among(*sources, {object, cell});
      };
      if (!std::ranges::all_of(filter.objects, comes_from_them)) return;
      set_bit(served.data(), cell);
      ++supply.needed;
    });
    supply.needed = std::max(supply.needed, 1);
    if (!seen_supplies_.insert(supply.placements).second) return;

    // With none to spare, each must end on a target.
    const auto at_start = std::ranges::count_if(
        supply.placements, [&](Placement placement) { return is_among(reach_.start, placement); });
    for (const auto [object, cell] : supply.placements) {
      if (at_start <= supply.needed && !is_empty(served) && !test_bit(served.data(), cell))
        set_bit(spoilers_[object].data(), cell);
    }
    found_.supplies.push_back(std::move(supply));
  }

  /// Widens a set of placements until no transition adds more of them than it removes. Returns
  /// nothing if some transition makes them out of nothing.
  std::optional<Planes> sources_of(Planes counted) const {
    for (bool has_grown = true; std::exchange(has_grown, false);) {
      for (const Transition& transition : transitions_) {
        meter_.charge();
        Plane starts = adding_to(counted, transition.may_add, transition.starts);
        bool is_balanced = true;
        for_each_bit(starts, [&](int start) { is_balanced &= balance(transition, start, counted, has_grown); });
        if (!is_balanced) return std::nullopt;
      }
    }
    return counted;
  }

  /// Those of `starts` from which one of the sites is a placement of `planes`.
  Plane adding_to(const Planes& planes, const std::vector<Site>& sites, const Plane& starts) const {
    Plane found(words_);
    for (const auto& [offset, objects] : sites) {
      for (int i = 0; i < words_; ++i)
        found[i] |= starts[i] & bits_within(planes[objects.front()], i * kWordBits + offset);
    }
    return found;
  }

  bool balance(const Transition& transition, int start, Planes& counted, bool& has_grown) const {
    const auto is_counted = [&](const Site& site) {
      return std::ranges::all_of(site.objects, [&](Feature object) {
        return test_bit(counted[object].data(), start + site.offset);
      });
    };
    auto surplus = std::ranges::count_if(transition.may_add, is_counted) -
                   std::ranges::count_if(transition.removes, is_counted);
    // An object that is counted elsewhere is the likeliest source, so it is tried first.
    for (const bool takes_any : {false, true}) {
      for (const Site& site : transition.removes) {
        if (surplus <= 0) return true;
        if (is_counted(site) || (!takes_any && is_empty(counted[site.objects.front()]))) continue;
        for (const Feature object : site.objects) set_bit(counted[object].data(), start + site.offset);
        has_grown = true;
        --surplus;
      }
    }
    return surplus <= 0;
  }

  /// The largest set of spoilers in which each transition that removes one also adds one.
  Planes trapped_spoilers() const {
    Planes trapped = spoilers_;
    for (bool has_shrunk = true; std::exchange(has_shrunk, false);) {
      for (const Transition& transition : transitions_) {
        meter_.charge();
        Plane escapes = adding_to(trapped, transition.adds, transition.starts);
        std::ranges::transform(escapes, transition.starts, escapes.begin(), std::bit_xor());
        for (const auto& [offset, objects] : transition.may_remove) {
          for (const Feature object : objects) {
            for (int i = 0; i < words_; ++i) {
              const Word freed = trapped[object][i] & bits_within(escapes, i * kWordBits - offset);
              trapped[object][i] ^= freed;
              has_shrunk |= freed != 0;
            }
          }
        }
      }
    }
    return trapped;
  }

  /// Tries the groups of like objects within each square of four cells.
  void add_frozen_groups(Feature object, const Planes& trapped) {
    constexpr std::array<unsigned, 7> kShapes{0b0011, 0b0101, 0b0111, 0b1011, 0b1101, 0b1110, 0b1111};
    std::vector<const Transition*> removers;
    for (const Transition& transition : transitions_) {
      const auto names_it = [&](const Site& site) { return std::ranges::count(site.objects, object) > 0; };
      if (std::ranges::any_of(transition.may_remove, names_it)) removers.push_back(&transition);
    }
    const Geometry& geometry = reach_.geometry;
    std::set<Placements> frozen;
    for (const unsigned shape : kShapes) {
      for_each_cell(geometry.size, [&](Cell corner) {
        meter_.charge();
        Placements group;
        for (unsigned rest = shape; rest != 0;) {
          const int place = pop_lowest(rest);
          const Cell cell = corner + Cell{place % 2, place / 2};
          if (!geometry.size.contains(cell)) return;
          const int index = geometry.index(cell);
          if (!test_bit(reach_.may[object].data(), index) || test_bit(trapped[object].data(), index)) return;
          group.push_back({object, index});
        }
        const auto spoils = [&](Placement own) { return test_bit(spoilers_[object].data(), own.cell); };
        const auto is_part = [&](const Placements& smaller) { return std::ranges::includes(group, smaller); };
        if (std::ranges::any_of(group, spoils) && is_frozen(group, removers) &&
            std::none_of(frozen.lower_bound({group.front()}), frozen.upper_bound({group.back()}), is_part))
          frozen.insert(group);
      });
    }
    found_.patterns.insert(found_.patterns.end(), frozen.begin(), frozen.end());
  }

  /// Whether the group itself prevents every transition that could remove one of its members.
  bool is_frozen(const Placements& group, std::span<const Transition* const> removers) const {
    for (const Transition* const transition : removers) {
      for (const Site& site : transition->may_remove) {
        for (const auto [object, cell] : group) {
          const int start = cell - site.offset;
          if (std::ranges::count(site.objects, object) > 0 &&
              (bits_within(transition->starts, start) & 1) != 0 && !prevents(group, *transition, start))
            return false;
        }
      }
    }
    return true;
  }

  bool prevents(const Placements& group, const Transition& transition, int start) const {
    return std::ranges::any_of(group, [&](Placement member) {
      const auto is_rival = [&](Feature other) { return game_.are_rivals(other, member.object); };
      const auto needs_a_rival = [&](const Site& site) {
        return start + site.offset == member.cell && std::ranges::all_of(site.objects, is_rival);
      };
      const auto needs_it_gone = [&](const Site& site) {
        return start + site.offset == member.cell && std::ranges::count(site.objects, member.object) > 0;
      };
      return std::ranges::any_of(transition.finds, needs_a_rival) ||
             std::ranges::any_of(transition.lacks, needs_it_gone);
    });
  }

  const Game& game_;
  const Reach& reach_;
  Meter& meter_;
  int words_;
  std::vector<Transition> transitions_;
  Planes spoilers_;  // the placements that no winning position has
  std::set<Placements> seen_supplies_;
  DeadEnds found_;
};

}  // namespace

DeadEnds find_dead_ends(const Game& game, const Reach& reach, Meter& meter) {
  if ((reach.commands() & kWin) != 0) return {};
  return DeadEndFinder(game, reach, meter).find();
}

}  // namespace gridproof::puzzlescript
