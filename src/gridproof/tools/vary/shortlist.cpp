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
    // Three quarters of each, on average.
    return 8 * shared.size() >= 3 * (a.size() + b.size());
  });
}

}  // namespace

bool are_alike(const Candidate& a, const Candidate& b, Size size) {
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
  const auto is_beaten = [&](const Candidate& member) { return candidate.beats(member); };
  const auto is_like = [&](const Candidate& member) {
    return member.draft == candidate.draft || are_alike(candidate, member, board_);
  };
  const auto place = std::ranges::find_if(members_, is_beaten);
  if (!candidate.is_proved() || std::cmp_greater_equal(place - members_.begin(), capacity_) ||
      std::any_of(members_.begin(), place, is_like))
    return false;
  const auto entered = members_.insert(place, candidate);
  members_.erase(std::remove_if(entered + 1, members_.end(), is_like), members_.end());
  if (members_.size() > capacity_) members_.pop_back();
  return true;
}

}  // namespace gridproof
