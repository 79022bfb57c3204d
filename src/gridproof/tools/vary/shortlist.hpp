#pragma once

#include <array>
#include <vector>

#include "gridproof/tools/vary/candidate.hpp"

namespace gridproof {

/// Whether two candidates are the same puzzle. They are if most actions of their solutions are made
/// in the same places, perhaps after mirroring or turning, or if they have the same par and the
/// solution of one wins the other. So a mirror image or an idle wall makes no new puzzle.
bool are_alike(const Candidate& a, const Candidate& b, Size size);

/// The best candidates so far in each ranking. No two in one ranking are alike.
class Shortlist {
 public:
  Shortlist(int count, Size board) : count_(count), board_(board) {}

  /// A candidate enters a ranking only if it beats all that are like it, and it then replaces them.
  /// Returns whether it is now among the first `count` of either.
  bool offer(const Candidate& candidate);

  /// The best first.
  const std::vector<Candidate>& members(Ranking ranking) const {
    return members_[static_cast<int>(ranking)];
  }

  /// Up to `count` different puzzles that meet the request, taken from the two rankings in turn.
  std::vector<Candidate> finalists() const;

 private:
  bool offer(const Candidate& candidate, Ranking ranking);

  int count_;
  Size board_;
  std::array<std::vector<Candidate>, 2> members_;
};

}  // namespace gridproof
