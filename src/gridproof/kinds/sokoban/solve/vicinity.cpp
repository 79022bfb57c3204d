#include "gridproof/kinds/sokoban/solve/vicinity.hpp"

namespace gridproof::sokoban {

Vicinity::Vicinity(Problem& problem, const Pushes& solution, std::span<const int> reaches)
    : problem_(problem),
      solution_(solution),
      reaches_(reaches.begin(), reaches.end()),
      box_squares_(problem.box_squares()),
      nearest_(problem.maze.squares()),
      table_(&problem.meter.budget()),
      boxes_(problem.start.boxes),
      movable_(boxes_.list()) {
  for (Square square = 0; square < problem.maze.squares(); ++square)
    codes_.push_back(mix(square + 1));
  // The table is kept sparse, or a search could wander far on false hits alone.
  // Most arrangements with several boxes displaced are counted here more than once.
  double bits = (reaches.size() > 1 ? 8.0 : 32.0) * static_cast<double>(solution.size() + 1);
  int boxes_left = boxes_.count();
  for (const int reach : reaches)
    bits *= std::max(1, boxes_left--) * std::min(reach, box_squares_.count());
  if (bits > 0x1p33) throw LimitReached(Limit::capacity);
  mask_ = std::bit_ceil(static_cast<Word>(bits) | kWordBits) - 1;
  table_.resize(static_cast<std::size_t>(mask_ / kWordBits) + 1);
  problem.meter.add(std::ssize(table_));
}

void Vicinity::grow() {
  const Word hash = hash_of(boxes_);
  set_bit(table_.data(), hash & mask_);
  displace(next_box_, hash, reaches_);
  if (++next_box_ < movable_.size()) return;
  next_box_ = 0;
  if (pushes_made_ < solution_.size()) {
    const BoxMove push = solution_[pushes_made_];
    const Square to = problem_.maze.next(push.box, push.heading);
    boxes_.move(push.box, to);
    std::ranges::replace(movable_, push.box, to);
  }
  ++pushes_made_;
}

void Vicinity::displace(std::size_t box, Word hash, std::span<const int> reaches) {
  const Square from = std::exchange(movable_[box], kNoSquare);
  if (from == kNoSquare) return;
  const std::span<const Square> squares = nearest(from, reaches.front());
  problem_.meter.add(10 + 6 * std::ssize(squares));
  boxes_.remove(from);
  for (const Square to : squares) {
    if (boxes_.has(to)) continue;
    const Word moved = hash ^ codes_[from] ^ codes_[to];
    set_bit(table_.data(), moved & mask_);
    if (reaches.size() == 1) continue;
    boxes_.add(to);
    for (std::size_t other = 0; other < movable_.size(); ++other)
      displace(other, moved, reaches.subspan(1));
    boxes_.remove(to);
  }
  boxes_.add(from);
  movable_[box] = from;
}

std::span<const Square> Vicinity::nearest(Square square, int count) {
  std::vector<Square>& found = nearest_[square];
  if (found.empty()) {
    SquareSet unseen = box_squares_;
    unseen.remove(square);
    found.push_back(square);
    for (std::size_t index = 0; index < found.size() && std::ssize(found) <= reaches_.front();
         ++index) {
      for (const Heading heading : kHeadings) {
        const Square to = problem_.maze.next(found[index], heading);
        if (to == kNoSquare || !unseen.has(to)) continue;
        unseen.remove(to);
        found.push_back(to);
      }
    }
  }
  return std::span(found).subspan(1, std::min<std::size_t>(count, found.size() - 1));
}

}  // namespace gridproof::sokoban
