#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/run/matcher.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"

namespace gridproof::puzzlescript {

/// A place where a bracket matches, and the lanes in which it does.
struct SlicedMatch {
  Lanes lanes;
  Match anchors;
};

/// Finds where brackets match, one cell at a time but in all lanes at once.
class SlicedMatcher {
 public:
  explicit SlicedMatcher(const SlicedBoard& board)
      : board_(board), found_(board.program().geometry.size.area()) {
    const Geometry& geometry = board.program().geometry;
    for_each_cell(geometry.size,
                  [&](Cell cell) { anchors_by_row_.push_back(geometry.index(cell)); });
  }

  /// Calls `visit(anchor, lanes)` for each cell at which a run matches in some of `lanes`.
  template <class Visit>
  void find(const Probe& probe, const Lanes& lanes, const Word* anchors, Visit visit) const {
    std::size_t tried = 1;
    for (int word = 0; word < board_.program().words; ++word) {
      for (Word rest = candidates(probe, word, anchors != nullptr ? anchors[word] : ~Word{0});
           rest != 0; ++tried) {
        const int anchor = word * kWordBits + pop_lowest(rest);
        if (const Lanes matching = narrow(probe, anchor, lanes); matching.any())
          visit(anchor, matching);
      }
    }
    board_.count_work(tried * (4 + 2 * probe.tests.size()));
  }

  /// Lists a bracket's matches, if need be in the order of `Matcher::list`, and returns their
  /// lanes. If `anchors` is not null, it is a plane of the only cells to try for the first run.
  Lanes list(const Probes& bracket, Heading direction, const Lanes& lanes, const Word* anchors,
             bool keeps_order, std::vector<SlicedMatch>& matches) {
    matches.clear();
    const auto add = [&](int anchor, const Lanes& some) { matches.push_back({some, {anchor}}); };
    if (step(direction).row == 0 && keeps_order) {
      find_by_row(bracket.front(), lanes, anchors, add);
    } else {
      find(bracket.front(), lanes, anchors, add);
    }
    for (std::size_t run = 1; run < bracket.size() && !matches.empty(); ++run)
      extend(bracket, run, direction, matches);
    Lanes matching;
    for (const SlicedMatch& match : matches) matching |= match.lanes;
    return matching;
  }

  /// Those of `lanes` in which a match holds now.
  Lanes still_holding(const Probes& bracket, const Match& anchors, Lanes lanes) const {
    for (std::size_t run = 0; run < bracket.size(); ++run)
      lanes = narrow(bracket[run], anchors[run], lanes);
    return lanes;
  }

 private:
  /// The anchors in one word of a plane at which each feature that is needed is in some lane.
  Word candidates(const Probe& probe, int word, Word allowed) const {
    Word anchors = board_.busy(probe.anchor)[word];
    for (const PlaneId other : probe.other_anchors) anchors |= board_.busy(other)[word];
    anchors &= allowed & board_.program().masks[probe.starts + word];
    const Word* const here = board_.busy() + word;
    for (const Test& test : probe.tests) {
      if (anchors == 0 || test.flip != 0) break;  // the tests for absence come last
      Word passing = bits_from(here + test.word, test.bit);
      for (const int other : test.other_words) passing |= bits_from(here + other, test.bit);
      anchors &= passing;
    }
    return anchors;
  }

  Lanes narrow(const Probe& probe, int anchor, const Lanes& lanes) const {
    Lanes matching = board_[board_.address(probe.anchor, anchor)];
    for (const PlaneId other : probe.other_anchors)
      matching |= board_[board_.address(other, anchor)];
    matching &= lanes;
    for (const Test& test : probe.tests) {
      // A test of several planes costs more than a wrong guess about this branch.
      if (test.other_words.size() > 1 && !matching.any()) break;
      const int near = anchor + test.bit;
      Lanes passing = board_[test.word * kWordBits + near];
      for (const int other : test.other_words) passing |= board_[other * kWordBits + near];
      matching &= passing ^= test.flip;
    }
    return matching;
  }

  template <class Visit>
  void find_by_row(const Probe& probe, const Lanes& lanes, const Word* anchors, Visit visit) {
    const int cols = board_.program().geometry.size.cols;
    is_found_.assign(board_.program().words, 0);
    find(probe, lanes, anchors, [&](int anchor, const Lanes& matching) {
      const Cell cell = board_.program().cells[anchor];
      found_[cell.row * cols + cell.col] = matching;
      set_bit(is_found_.data(), cell.row * cols + cell.col);
    });
    for_each_bit(is_found_, [&](int place) { visit(anchors_by_row_[place], found_[place]); });
  }

  /// Replaces each partial match by its continuations with one more run, the nearest first.
  void extend(const Probes& bracket, std::size_t run, Heading direction,
              std::vector<SlicedMatch>& matches) {
    const Program& program = board_.program();
    is_found_.assign(program.words, 0);
    find(bracket[run], Lanes::all(), nullptr, [&](int anchor, const Lanes& matching) {
      found_[anchor] = matching;
      set_bit(is_found_.data(), anchor);
    });
    std::swap(partial_, matches);
    matches.clear();
    const Cell way = step(direction);
    const int gap = bracket[run - 1].cells_after + 1 + bracket[run].cells_before;
    for (SlicedMatch& match : partial_) {
      for (Cell cell = program.cells[match.anchors[run - 1]] + way * gap;
           program.geometry.size.contains(cell); cell = cell + way) {
        const int anchor = match.anchors[run] = program.geometry.index(cell);
        board_.count_work(3);
        if (!test_bit(is_found_.data(), anchor)) continue;
        if (const Lanes both = match.lanes & found_[anchor]; both.any())
          matches.push_back({both, match.anchors});
      }
    }
  }

  const SlicedBoard& board_;
  std::vector<int> anchors_by_row_;
  std::vector<Lanes> found_;  // by cell; valid where `is_found_` has a bit
  std::vector<Word> is_found_;
  std::vector<SlicedMatch> partial_;
};

}  // namespace gridproof::puzzlescript
