#pragma once

#include <array>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// A match of a bracket, given as the anchor cell (see `Probe`) of each of its runs.
using Match = std::array<int, 3>;

/// The anchors of a run's matches in one word of a plane.
struct Hit {
  int word;
  Word anchors;
};

/// Finds where brackets match, 64 cells at a time.
class Matcher {
 public:
  explicit Matcher(Board& board)
      : board_(board),
        masks_(board.program().masks.data()),
        found_(Match().size(), board.words()),
        hits_(2 * board.words()) {}

  /// `candidates` are anchors in one word of a plane. Returns those that pass the probe's tests.
  Word narrow(const Probe& probe, int word, Word candidates) const {
    const Word* const here = board_.bits() + word;
    for (const Test& test : probe.tests) {
      Word low = here[test.word];
      Word high = here[test.word + 1];
      for (const int other : test.other_words) {
        low |= here[other];
        high |= here[other + 1];
      }
      candidates &= bits_across(low, high, test.bit) ^ test.flip;
      if (candidates == 0) break;
    }
    return candidates;
  }

  /// Calls `visit(word, anchors)` for each word in which a run matches.
  template <class Visit>
  [[gnu::always_inline]] void find(const Probe& probe, Visit visit) {
    WordSet words = board_.busy(probe.anchor);
    for (const PlaneId other : probe.other_anchors) words |= board_.busy(other);
    for_each_word(words & probe.start_words, board_.words(), [&](int word) {
      Word anchors = anchors_in(probe, word);
      if (anchors == 0 && word < kWordBits - 1) board_.busy(probe.anchor) &= ~bit(word);
      anchors &= masks_[probe.starts + word];
      if (anchors != 0) anchors = narrow(probe, word, anchors);
      if (anchors != 0) visit(word, anchors);
    });
  }

  /// The result is valid until the next call.
  std::span<Hit> hits(const Probe& probe, int from = 0) {
    Hit* const first = &hits_[from];
    Hit* end = first;
    find(probe, [&](int word, Word anchors) { *end++ = {word, anchors}; });
    return {first, end};
  }

  /// For two runs around an ellipsis, returns the hits of each that are part of a complete match.
  std::array<std::span<const Hit>, 2> paired_hits(const Probes& bracket, Heading direction);

  bool exists(const Probes& bracket, Heading direction) {
    if (bracket.size() > 1) return list(bracket, direction, scratch_);
    bool is_found = false;
    find(bracket.front(), [&](int, Word) { is_found = true; });
    return is_found;
  }

  /// Lists all matches, and returns whether there are any. The order is the official engine's: by
  /// row for a horizontal rule and by column otherwise, with shorter ellipses first.
  bool list(const Probes& bracket, Heading direction, std::vector<Match>& matches);

  bool still_holds(const Probes& bracket, const Match& match) const {
    for (std::size_t run = 0; run < bracket.size(); ++run) {
      const int word = match[run] / kWordBits;
      const Word anchor = anchors_in(bracket[run], word) & bit(match[run] % kWordBits);
      if (narrow(bracket[run], word, anchor) == 0) return false;
    }
    return true;
  }

 private:
  struct Line;

  Word anchors_in(const Probe& probe, int word) const {
    Word anchors = board_.plane(probe.anchor)[word];
    for (const PlaneId other : probe.other_anchors) anchors |= board_.plane(other)[word];
    return anchors;
  }

  void list_run(const Probe& probe, Heading direction, std::vector<Match>& matches);
  bool list_with_ellipses(const Probes& bracket, Heading direction, std::vector<Match>& matches);
  void extend(const Probes& bracket, const Line& line, std::size_t run, int position, Match match,
              std::vector<Match>& matches) const;

  Board& board_;
  const Word* masks_;
  Planes found_;  // the anchors of each run
  std::vector<Hit> hits_;
  std::vector<int> first_head_;  // by row or column
  std::vector<int> last_tail_;
  std::vector<Match> heads_;
  std::vector<Match> scratch_;
};

}  // namespace gridproof::puzzlescript
