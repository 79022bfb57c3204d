#include "gridproof/kinds/puzzlescript/run/matcher.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {

/// A row or a column, and which way a rule goes along it.
struct Matcher::Line {
  int first;   // cell
  int stride;  // from one cell to the next
  int length;
  int way;  // 1 or -1
};

bool Matcher::list(const Probes& bracket, Heading direction, std::vector<Match>& matches) {
  matches.clear();
  for (int run = 0; run < std::ssize(bracket); ++run) {
    if (!find(bracket[run], run)) return false;
  }
  const std::vector<Cell>& cells = board_.program().cells;
  const bool is_horizontal = step(direction).row == 0;
  if (bracket.size() == 1) {
    for_each_bit(found(), [&](int cell) { matches.push_back({cell}); });
    if (is_horizontal && matches.size() > 1)
      std::ranges::sort(matches, {}, [&](const Match& match) { return cells[match[0]]; });
    return true;
  }

  // Only the lines that hold the run with the fewest matches need a walk.
  const auto busy_words = [&](int run) {
    int count = 0;
    for (const Word word : found(run))
      count += (word != 0 ? 1 : 0) + ((word & (word - 1)) != 0 ? 2 : 0);
    return count;
  };
  int rarest = 0;
  for (int run = 1; run < std::ssize(bracket); ++run)
    rarest = busy_words(run) < busy_words(rarest) ? run : rarest;
  lines_.clear();
  for_each_bit(found(rarest), [&](int cell) {
    lines_.push_back(is_horizontal ? cells[cell].row : cells[cell].col);
  });
  if (is_horizontal) std::ranges::sort(lines_);
  lines_.erase(std::ranges::unique(lines_).begin(), lines_.end());

  const auto [rows, cols] = board_.program().geometry.size;
  const int way = step(direction).row + step(direction).col;
  for (const int number : lines_) {
    const Line line =
        is_horizontal ? Line{number, rows, cols, way} : Line{number * rows, 1, rows, way};
    for (int position = 0, cell = line.first; position < line.length;
         ++position, cell += line.stride) {
      if (test_bit(found().data(), cell)) extend(bracket, line, 1, position, {cell}, matches);
    }
  }
  return !matches.empty();
}

/// Adds the matches that go on from `match`, whose latest anchor is at `position` on the line.
void Matcher::extend(const Probes& bracket, const Line& line, std::size_t run, int position,
                     Match match, std::vector<Match>& matches) const {
  if (run == bracket.size() || run == match.size()) return matches.push_back(match);
  position += line.way * (bracket[run - 1].cells_after + 1 + bracket[run].cells_before);
  for (const Word* const anchors = found(static_cast<int>(run)).data();
       position >= 0 && position < line.length; position += line.way) {
    match[run] = line.first + position * line.stride;
    if (test_bit(anchors, match[run])) extend(bracket, line, run + 1, position, match, matches);
  }
}

}  // namespace gridproof::puzzlescript
