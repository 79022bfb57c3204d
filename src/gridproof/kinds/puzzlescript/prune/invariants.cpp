#include "gridproof/kinds/puzzlescript/prune/invariants.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/search/space.hpp"

namespace gridproof::puzzlescript {
namespace {

bool names(const Site& site, Feature object) {
  return std::ranges::count(site.objects, object) > 0;
}

}  // namespace

Placements Invariants::placements_in(const Planes& planes) const {
  Placements all;
  for (Feature object = 0; object < game_.object_count(); ++object)
    for_each_bit(planes[object], [&](int cell) { all.push_back({object, cell}); });
  return all;
}

/// After this much work, longer journeys are no longer told apart.
bool Invariants::is_tired() const {
  constexpr std::int64_t kMostWork = 500'000;
  return work_ > kMostWork;
}

/// Sets `starts_` to those of the transition from which one of the sites is among `planes`.
bool Invariants::can_add_to(const Planes& planes, const std::vector<Site>& sites,
                            const Transition& transition) {
  meter_.charge();
  work_ += words_;
  starts_.assign(words_, 0);
  for (const auto& [offset, objects] : sites) {
    for (int i = 0; i < words_; ++i)
      starts_[i] |=
          transition.starts[i] & bits_within(planes[objects.front()], i * kWordBits + offset);
  }
  return !is_empty(starts_);
}

// One key takes each object through at most one transition that needs a key, and any number of the
// others. So each round goes one such step further back, and then closes the set under the others.
std::optional<Journeys> Invariants::sources_of(Planes goals) {
  Journeys journeys;
  Planes listed(game_.object_count(), words_);
  Planes& sources = goals;
  for (int keys = 0;; ++keys) {
    if (!close_sources(sources, is_tired() ? Which::all : Which::keyless)) return std::nullopt;
    const std::size_t known = journeys.size();
    for (const Placement placement : placements_in(sources)) {
      if (!holds(listed, placement)) journeys.push_back({placement, keys});
    }
    if (journeys.size() == known) return journeys;
    listed = sources;
    for (const Transition& move : transitions_) {
      if (!move.needs_a_key || !can_add_to(listed, move.adds, move)) continue;
      const std::span<Word> plane = sources[move.removes.front().objects.front()];
      std::ranges::transform(plane, starts_, plane.begin(), std::bit_or());
    }
  }
}

/// Widens the sources until no transition adds more of them than it removes, if that can be done.
bool Invariants::close_sources(Planes& sources, Which which) {
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (const Transition& transition : transitions_) {
      if ((transition.needs_a_key && which == Which::keyless) ||
          !can_add_to(sources, transition.may_add, transition))
        continue;
      bool is_balanced = true;
      for_each_bit(starts_, [&](int start) {
        is_balanced &= balance(transition, start, sources, has_grown);
      });
      if (!is_balanced) return false;
    }
  }
  return true;
}

bool Invariants::balance(const Transition& transition, int start, Planes& sources,
                         bool& has_grown) {
  const auto is_source = [&](const Site& site) {
    return std::ranges::all_of(site.objects, [&](Feature object) {
      return holds(sources, {object, start + site.offset});
    });
  };
  auto surplus = std::ranges::count_if(transition.may_add, is_source) -
                 std::ranges::count_if(transition.removes, is_source);
  // An object that is a source elsewhere is the likeliest here too, so it is tried first.
  for (const bool takes_any : {false, true}) {
    for (const Site& site : transition.removes) {
      if (surplus <= 0) return true;
      if (is_source(site) || (!takes_any && is_empty(sources[site.objects.front()]))) continue;
      for (const Feature object : site.objects)
        set_bit(sources[object].data(), start + site.offset);
      has_grown = true;
      --surplus;
    }
  }
  return surplus <= 0;
}

// This mirrors `sources_of`. Each round drops the traps that one more key can open.
Journeys Invariants::ways_out_of(Planes spoilers) {
  Journeys journeys;
  Planes& traps = spoilers;
  close_traps(traps, Which::keyless);
  for (int keys = 1;; ++keys) {
    const Planes before = traps;
    for (const Transition& move : transitions_) {
      if (move.needs_a_key) drop_escapes(move, before, traps);
    }
    close_traps(traps, is_tired() ? Which::all : Which::keyless);
    const std::size_t known = journeys.size();
    for (const Placement placement : placements_in(before)) {
      if (!holds(traps, placement)) journeys.push_back({placement, keys});
    }
    if (journeys.size() == known) break;
  }
  for (const Placement placement : placements_in(traps)) journeys.push_back({placement, kLost});
  return journeys;
}

/// Narrows the traps until each transition that removes one also adds one.
void Invariants::close_traps(Planes& traps, Which which) {
  for (bool has_shrunk = true; std::exchange(has_shrunk, false);) {
    for (const Transition& transition : transitions_) {
      if (!transition.needs_a_key || which == Which::all)
        has_shrunk |= drop_escapes(transition, traps, traps);
    }
  }
}

/// Returns whether the transition can remove one of `traps` and add none of `still_trapped`.
bool Invariants::drop_escapes(const Transition& transition, const Planes& still_trapped,
                              Planes& traps) {
  can_add_to(still_trapped, transition.adds, transition);
  std::ranges::transform(starts_, transition.starts, starts_.begin(), std::bit_xor());
  Word any_freed = 0;
  for (const auto& [offset, objects] : transition.may_remove) {
    for (const Feature object : objects) {
      for (int i = 0; i < words_; ++i) {
        const Word freed = traps[object][i] & bits_within(starts_, i * kWordBits - offset);
        traps[object][i] ^= freed;
        any_freed |= freed;
      }
    }
  }
  return any_freed != 0;
}

bool Invariants::is_frozen(const Placements& group) const {
  meter_.charge();
  for (const Transition& transition : transitions_) {
    for (const Site& site : transition.may_remove) {
      if (!names(site, group.front().object)) continue;
      for (const Placement member : group) {
        const int start = member.cell - site.offset;
        if ((bits_within(transition.starts, start) & 1) != 0 && !prevents(group, transition, start))
          return false;
      }
    }
  }
  return true;
}

bool Invariants::prevents(const Placements& group, const Transition& transition, int start) const {
  return std::ranges::any_of(group, [&](Placement member) {
    const auto is_rival = [&](Feature other) { return game_.are_rivals(other, member.object); };
    const auto needs_a_rival = [&](const Site& site) {
      return start + site.offset == member.cell && std::ranges::all_of(site.objects, is_rival);
    };
    const auto needs_it_gone = [&](const Site& site) {
      return start + site.offset == member.cell && names(site, member.object);
    };
    return std::ranges::any_of(transition.finds, needs_a_rival) ||
           std::ranges::any_of(transition.lacks, needs_it_gone);
  });
}

}  // namespace gridproof::puzzlescript
