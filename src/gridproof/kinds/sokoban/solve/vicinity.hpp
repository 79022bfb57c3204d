#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "gridproof/kinds/sokoban/solve/problem.hpp"

namespace gridproof::sokoban {

/// The arrangements of boxes that are near those of a solution. It is a table of hashes, so it also
/// admits a few others. That does no harm, because a search within it proves nothing.
class Vicinity {
 public:
  /// One box may be on any of the `reaches[0]` squares nearest to its place, a second on any of the
  /// nearest `reaches[1]`, and so on.
  Vicinity(Problem& problem, const Pushes& solution, std::span<const int> reaches);

  /// Each call adds the surroundings of one box in one position, until this is true.
  bool is_complete() const { return pushes_made_ > solution_.size(); }
  void grow();

  bool admits(const SquareSet& boxes) const {
    return test_bit(table_.data(), hash_of(boxes) & mask_);
  }

 private:
  Word hash_of(const SquareSet& boxes) const {
    Word hash = 0;
    boxes.for_each([&](Square box) { hash ^= codes_[box]; });
    return hash;
  }
  std::span<const Square> nearest(Square square, int count);
  void displace(std::size_t box, Word hash, std::span<const int> reaches);

  Problem& problem_;
  const Pushes solution_;
  const std::vector<int> reaches_;
  SquareSet box_squares_;
  std::vector<Word> codes_;  // by square, for Zobrist hashing
  std::vector<std::vector<Square>> nearest_;
  std::pmr::vector<Word> table_;
  Word mask_;

  SquareSet boxes_;
  std::vector<Square> movable_;  // `kNoSquare` while a box is displaced
  std::size_t pushes_made_ = 0;
  std::size_t next_box_ = 0;
};

}  // namespace gridproof::sokoban
