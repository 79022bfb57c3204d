#pragma once

#include <cstddef>
#include <vector>

#include "gridproof/tools/vary/candidate.hpp"

namespace gridproof {

/// Whether two candidates are the same puzzle. They are if most actions of their solutions are made
/// in the same places, perhaps after mirroring or turning, or if they have the same par and the
/// solution of one wins the other. So a mirror image or an idle wall makes no new puzzle.
bool are_alike(const Candidate& a, const Candidate& b, Size size);

/// The best candidates so far, the best first. No two of them are alike.
class Shortlist {
 public:
  Shortlist(std::size_t capacity, Size board) : capacity_(capacity), board_(board) {}

  /// A candidate enters only if it beats all that are like it, and it then replaces them. Returns
  /// whether it entered.
  bool offer(const Candidate& candidate);

  const std::vector<Candidate>& members() const { return members_; }

 private:
  std::size_t capacity_;
  Size board_;
  std::vector<Candidate> members_;
};

}  // namespace gridproof
