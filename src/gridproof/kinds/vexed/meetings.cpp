#include "gridproof/kinds/vexed/meetings.hpp"

#include <algorithm>
#include <deque>

namespace gridproof::vexed {

Meetings::Meetings(const Layout& layout)
    : count_(static_cast<int>(layout.cells().size())),
      top_(layout.stride() - 2),
      numbers_(layout.places(), -1),
      neighbours_(count_),
      steps_({count_, count_}, kNever),
      beside_({count_, count_}, kNever) {
  const std::vector<Cell>& cells = layout.cells();
  for (int cell = 0; cell < count_; ++cell) {
    numbers_[layout.place_of(cells[cell])] = cell;
    heights_.push_back(layout.place_of(cells[cell]) % layout.stride());
  }
  for (int cell = 0; cell < count_; ++cell) {
    for (const int offset : {-1, 1, -layout.stride(), layout.stride()}) {
      const int place = layout.place_of(cells[cell]) + offset;
      if (place >= 0 && place < layout.places() && numbers_[place] >= 0) {
        neighbours_[cell].push_back(numbers_[place]);
      }
    }
  }
  for (int from = 0; from < count_; ++from) {
    const auto steps = steps_.row(from);
    steps[from] = 0;
    for (std::deque<int> queue{from}; !queue.empty();) {
      const int cell = queue.front();
      queue.pop_front();
      for (const int next : neighbours_[cell]) {
        beside_[{from, next}] = std::min(beside_[{from, next}], steps[cell]);
        const int drop = cells[next].row - cells[cell].row;
        if (drop < 0 || steps[next] <= steps[cell] + 1 - drop) continue;
        steps[next] = static_cast<std::int16_t>(steps[cell] + 1 - drop);
        queue.insert(drop > 0 ? queue.begin() : queue.end(), next);
      }
    }
  }
}

int Meetings::star(std::span<const int> blocks, int cap) const {
  // Letting the outer blocks share a cell gives a quick bound, which rules out most centres.
  std::array<std::int16_t, kMaxCells> all_beside;  // NOLINT(*-member-init): filled up to `count_`
  std::fill_n(all_beside.begin(), count_, 0);
  for (const int block : blocks) {
    const auto beside = beside_.row(block);
    for (int cell = 0; cell < count_; ++cell) all_beside[cell] += beside[cell];
  }
  // Either of two blocks can be called the centre.
  const std::size_t centres = blocks.size() == 2 ? 1 : blocks.size();
  for (std::size_t i = 0; i < centres; ++i) {
    const auto steps = steps_.row(blocks[i]);
    const auto beside = beside_.row(blocks[i]);
    for (int cell = 0; cell < count_; ++cell) {
      if (all_beside[cell] - beside[cell] + steps[cell] >= cap) continue;
      cap = steps[cell] + place_around(blocks, 1U << i, cell, 0, cap - steps[cell]);
    }
  }
  return cap;
}

/// The fewest steps that bring the blocks not yet `placed` to free sides of `centre`, up to `cap`.
int Meetings::place_around(std::span<const int> blocks, unsigned placed, int centre, unsigned taken,
                           int cap) const {
  const auto next = static_cast<std::size_t>(std::countr_one(placed));
  if (next == blocks.size()) return 0;
  for (std::size_t side = 0; side < neighbours_[centre].size(); ++side) {
    const int steps = steps_[{blocks[next], neighbours_[centre][side]}];
    if ((taken >> side & 1) != 0 || steps >= cap) continue;
    cap =
        steps + place_around(blocks, placed | 1U << next, centre, taken | 1U << side, cap - steps);
  }
  return cap;
}

}  // namespace gridproof::vexed
