#include "gridproof/kinds/puzzlescript/run/matcher.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {

/// A row or a column, and which way a rule goes along it.
struct Matcher::Line {
  int first;   // the index of its first cell
  int stride;  // from one cell to the next
  int length;
  int way;  // 1 or -1
};

bool Matcher::list(const Probes& bracket, Heading direction, std::vector<Match>& matches) {
  matches.clear();
  if (bracket.size() > 1) return list_with_ellipses(bracket, direction, matches);
  list_run(bracket.front(), direction, matches);
  return !matches.empty();
}

void Matcher::list_run(const Probe& probe, Heading direction, std::vector<Match>& matches) {
  find(probe, [&](int word, Word anchors) {
    while (anchors != 0) matches.push_back({word * kWordBits + pop_lowest(anchors)});
  });
  if (step(direction).row != 0 || matches.size() < 2) return;
  const std::vector<Cell>& cells = board_.program().cells;
  std::ranges::sort(matches, {}, [&](const Match& match) { return cells[match[0]]; });
}

bool Matcher::list_with_ellipses(const Probes& bracket, Heading direction,
                                 std::vector<Match>& matches) {
  heads_.clear();
  list_run(bracket.front(), direction, heads_);
  if (heads_.empty()) return false;
  for (int run = 1; run < std::ssize(bracket); ++run) {
    const std::span<Word> plane = found_[run];
    std::ranges::fill(plane, 0);
    Word any = 0;
    find(bracket[run], [&](int word, Word anchors) { any |= plane[word] = anchors; });
    if (any == 0) return false;
  }

  const auto [rows, cols] = board_.program().geometry.size;
  const int way = step(direction).row + step(direction).col;
  for (const Match& head : heads_) {
    const Cell cell = board_.program().cells[head[0]];
    if (step(direction).row == 0) {
      extend(bracket, {cell.row, rows, cols, way}, 1, cell.col, head, matches);
    } else {
      extend(bracket, {cell.col * rows, 1, rows, way}, 1, cell.row, head, matches);
    }
  }
  return !matches.empty();
}

std::array<std::span<const Hit>, 2> Matcher::paired_hits(const Probes& bracket, Heading direction) {
  const std::span<Hit> heads = hits(bracket.front());
  if (heads.empty()) return {};
  const std::span<Hit> tails = hits(bracket.back(), board_.words());

  // Keeps the anchors for which `keeps(row or column, distance along it)` is true.
  const Program& program = board_.program();
  const Cell way = step(direction);
  const auto filter = [&](std::span<Hit> all, auto keeps) {
    std::size_t count = 0;
    for (Hit hit : all) {
      for (Word rest = hit.anchors; rest != 0;) {
        const int at = pop_lowest(rest);
        const auto [row, col] = program.cells[hit.word * kWordBits + at];
        if (!keeps(way.row == 0 ? row : col, row * way.row + col * way.col)) hit.anchors ^= bit(at);
      }
      if (hit.anchors != 0) all[count++] = hit;
    }
    return all.first(count);
  };
  const int lines = way.row == 0 ? program.geometry.size.rows : program.geometry.size.cols;
  const int gap = bracket.front().cells_after + 1 + bracket.back().cells_before;
  first_head_.assign(lines, INT32_MAX);
  last_tail_.assign(lines, INT32_MIN);
  filter(heads, [&](int line, int along) {
    first_head_[line] = std::min(first_head_[line], along);
    return true;
  });
  const std::span<Hit> paired_tails = filter(tails, [&](int line, int along) {
    last_tail_[line] = std::max(last_tail_[line], along);
    return along - gap >= first_head_[line];
  });
  return {filter(heads, [&](int line, int along) { return along + gap <= last_tail_[line]; }),
          paired_tails};
}

/// Adds all completions of a partial match, whose latest anchor is at `position` on the line.
void Matcher::extend(const Probes& bracket, const Line& line, std::size_t run, int position,
                     Match match, std::vector<Match>& matches) const {
  if (run == bracket.size() || run == match.size()) return matches.push_back(match);
  position += line.way * (bracket[run - 1].cells_after + 1 + bracket[run].cells_before);
  for (const Word* const anchors = found_[static_cast<int>(run)].data();
       position >= 0 && position < line.length; position += line.way) {
    match[run] = line.first + position * line.stride;
    if (test_bit(anchors, match[run])) extend(bracket, line, run + 1, position, match, matches);
  }
}

}  // namespace gridproof::puzzlescript
