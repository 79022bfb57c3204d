#include "gridproof/tools/vary/shortlist.hpp"

#include <algorithm>
#include <iterator>

#include "gridproof/base/symmetry.hpp"

namespace gridproof {
namespace {

bool share_most_spots(const std::vector<Spot>& a, const std::vector<Spot>& b, Size size) {
  return std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
    std::vector<Spot> image;
    image.reserve(a.size());
    for (const auto& [cell, heading] : a) {
      image.push_back(
          {symmetry.of(cell, size), heading ? std::optional(symmetry.of(*heading)) : std::nullopt});
    }
    std::ranges::sort(image);
    std::vector<Spot> shared;
    std::ranges::set_intersection(image, b, std::back_inserter(shared));
    // Two thirds of each, on average.
    return 3 * shared.size() >= a.size() + b.size();
  });
}

}  // namespace

bool are_alike(const Candidate& a, const Candidate& b, Size size) {
  if (a.draft == b.draft) return true;
  const auto has_directions = [](const Candidate& candidate) {
    return std::ranges::any_of(candidate.spots,
                               [](const Spot& spot) { return spot.heading.has_value(); });
  };
  // Places alone say little, since every tour lands on all its squares.
  if (has_directions(a) && has_directions(b) && share_most_spots(a.spots, b.spots, size))
    return true;
  if (a.par != b.par) return false;
  return a.draft->canonical_form() == b.draft->canonical_form() ||
         (!a.moves.empty() && (a.draft->is_won_by(b.moves) || b.draft->is_won_by(a.moves)));
}

bool Shortlist::offer(const Candidate& candidate) {
  const bool is_long = offer(candidate, Ranking::by_length);
  return offer(candidate, Ranking::by_actions) || is_long;
}

bool Shortlist::offer(const Candidate& candidate, Ranking ranking) {
  // Some are kept in reserve, because one newcomer can be like several members.
  const int capacity = 2 * count_ + 10;
  std::vector<Candidate>& members = members_[static_cast<int>(ranking)];
  const auto is_like = [&](const Candidate& member) {
    return are_alike(candidate, member, board_);
  };
  const auto place = std::ranges::find_if(
      members, [&](const Candidate& member) { return candidate.beats(member, ranking); });
  const auto rank = place - members.begin();
  if (!candidate.is_proved() || rank >= capacity || std::any_of(members.begin(), place, is_like))
    return false;
  const auto entered = members.insert(place, candidate);
  members.erase(std::remove_if(entered + 1, members.end(), is_like), members.end());
  if (std::ssize(members) > capacity) members.pop_back();
  return rank < count_;
}

std::vector<Candidate> Shortlist::finalists() const {
  std::vector<Candidate> chosen;
  for (std::size_t rank = 0; rank < std::max(members_[0].size(), members_[1].size()); ++rank) {
    for (const std::vector<Candidate>& members : members_) {
      if (rank >= members.size() || !members[rank].is_met()) continue;
      const auto is_like = [&](const Candidate& other) {
        return are_alike(members[rank], other, board_);
      };
      if (std::ranges::none_of(chosen, is_like)) chosen.push_back(members[rank]);
      if (std::ssize(chosen) == count_) return chosen;
    }
  }
  return chosen;
}

}  // namespace gridproof
