#pragma once

#include <functional>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/matcher.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"

namespace gridproof::puzzlescript {

/// A place where a bracket matches, and the lanes in which it does.
struct SlicedMatch {
  Lanes lanes;
  Match anchors;
};

/// A list that can be added to without a branch.
class SlicedMatches {
 public:
  void clear() { size_ = 0; }
  void make_room_for(std::size_t more) {
    if (size_ + more > room_.size()) room_.resize(2 * (size_ + more));
  }
  /// There must be room for it. A match in no lane is dropped.
  void add(const Lanes& lanes, const Match& anchors) {
    room_[size_].lanes = lanes;
    room_[size_].anchors = anchors;
    size_ += lanes.any() ? 1 : 0;
  }

  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  const SlicedMatch& operator[](std::size_t index) const { return room_[index]; }
  const SlicedMatch* begin() const { return room_.data(); }
  const SlicedMatch* end() const { return room_.data() + size_; }

 private:
  std::vector<SlicedMatch> room_;
  std::size_t size_ = 0;
};

/// Finds where brackets match, one cell at a time but in all lanes at once.
class SlicedMatcher {
 public:
  explicit SlicedMatcher(const SlicedBoard& board)
      : board_(board), index_at_(board.program().geometry.size.area()) {}

  /// Lists a bracket's matches, if need be in the order of `Matcher::list`, and returns their
  /// lanes. If `anchors` is not null, it is a plane of the only cells to try for the first run.
  Lanes list(const Probes& bracket, Heading direction, const Lanes& lanes, const Word* anchors,
             bool keeps_order, SlicedMatches& matches) {
    find(bracket.front(), lanes, anchors, matches);
    if (keeps_order && step(direction).row == 0 && matches.size() > 1) sort_by_row(matches);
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
  void find(const Probe& probe, const Lanes& lanes, const Word* anchors,
            SlicedMatches& matches) const {
    matches.clear();
    std::size_t tried = 1;
    for (int word = 0; word < board_.program().words; ++word) {
      Word rest = candidates(probe, word, anchors != nullptr ? anchors[word] : ~Word{0});
      if (rest != 0) matches.make_room_for(kWordBits);
      for (; rest != 0; ++tried) {
        const int anchor = word * kWordBits + pop_lowest(rest);
        matches.add(narrow(probe, anchor, lanes), {anchor});
      }
    }
    board_.count_work(tried * (4 + 2 * probe.tests.size()));
  }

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

  /// Fills `has_match_` and `index_at_`. `place_of` numbers the anchors.
  template <class PlaceOf>
  void index(const SlicedMatches& matches, PlaceOf place_of) {
    has_match_.assign(board_.program().words, 0);
    for (std::size_t i = 0; i < matches.size(); ++i) {
      const int place = place_of(matches[i].anchors[0]);
      set_bit(has_match_.data(), place);
      index_at_[place] = i;
    }
  }

  void sort_by_row(SlicedMatches& matches) {
    const Program& program = board_.program();
    std::swap(earlier_, matches);
    index(earlier_, [&](int anchor) { return program.geometry.size.index(program.cells[anchor]); });
    matches.clear();
    matches.make_room_for(earlier_.size());
    for_each_bit(has_match_, [&](int place) {
      const SlicedMatch& match = earlier_[index_at_[place]];
      matches.add(match.lanes, match.anchors);
    });
  }

  /// Replaces each partial match by its continuations with one more run, the nearest first.
  void extend(const Probes& bracket, std::size_t run, Heading direction, SlicedMatches& matches) {
    const Program& program = board_.program();
    find(bracket[run], Lanes::all(), nullptr, next_run_);
    index(next_run_, std::identity());
    std::swap(earlier_, matches);
    matches.clear();
    const Size size = program.geometry.size;
    const Cell way = step(direction);
    const int gap = bracket[run - 1].cells_after + 1 + bracket[run].cells_before;
    for (const SlicedMatch& partial : earlier_) {
      matches.make_room_for(std::max(size.rows, size.cols));
      Match anchors = partial.anchors;
      for (Cell cell = program.cells[anchors[run - 1]] + way * gap; size.contains(cell);
           cell = cell + way) {
        const int anchor = anchors[run] = program.geometry.index(cell);
        board_.count_work(3);
        if (test_bit(has_match_.data(), anchor))
          matches.add(partial.lanes & next_run_[index_at_[anchor]].lanes, anchors);
      }
    }
  }

  const SlicedBoard& board_;
  std::vector<Word> has_match_;
  std::vector<std::size_t> index_at_;
  SlicedMatches earlier_;
  SlicedMatches next_run_;
};

}  // namespace gridproof::puzzlescript
