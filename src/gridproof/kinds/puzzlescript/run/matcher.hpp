#pragma once

#include <array>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// The anchor cell of each of a bracket's runs.
using Match = std::array<int, 3>;

/// Finds where brackets match, 64 cells at a time.
class Matcher {
 public:
  explicit Matcher(Board& board) : board_(board), found_(Match().size(), board.words()) {}

  /// Those of `candidates`, which are anchors in one word of a plane, that pass the other tests.
  Word narrow(const Probe& probe, int word, Word candidates) const {
    const Word* const here = board_.bits() + word;
    for (const Address address : probe.all) candidates &= bits_from(here, address);
    if (candidates == 0) return 0;
    for (const std::vector<Address>& choices : probe.any) {
      Word either = 0;
      for (const Address address : choices) either |= bits_from(here, address);
      candidates &= either;
      if (candidates == 0) return 0;
    }
    for (const Address address : probe.none) candidates &= ~bits_from(here, address);
    return candidates;
  }

  /// Whether a run matches anywhere. Its matches are left in `found(run)`.
  bool find(const Probe& probe, int run = 0) {
    const Word* anchors = board_.plane(probe.anchor);
    const Word* const starts = &board_.program().masks[probe.starts];
    Word* const found = found_[run].data();
    const int words = board_.words();
    for (const PlaneId other : probe.other_anchors) {
      if (board_.is_used(other) == 0) continue;
      const Word* const more = board_.plane(other);
      for (int i = 0; i < words; ++i) found[i] = anchors[i] | more[i];
      anchors = found;
    }
    Word any_anchor = 0;
    Word any_match = 0;
    for (int i = 0; i < words; ++i) {
      any_anchor |= anchors[i];
      const Word candidates = anchors[i] & starts[i];
      any_match |= found[i] = candidates != 0 ? narrow(probe, i, candidates) : 0;
    }
    if (any_anchor == 0) board_.is_used(probe.anchor) = 0;
    return any_match != 0;
  }

  std::span<const Word> found(int run = 0) const { return found_[run]; }

  bool exists(const Probes& bracket, Heading direction) {
    return bracket.size() == 1 ? find(bracket.front()) : list(bracket, direction, scratch_);
  }

  /// All matches in the official order: by row for a horizontal rule and else by column, and with
  /// short ellipses first. Returns whether there are any.
  bool list(const Probes& bracket, Heading direction, std::vector<Match>& matches);

  bool still_holds(const Probes& bracket, const Match& match) const {
    for (std::size_t run = 0; run < bracket.size(); ++run) {
      const int word = match[run] / kWordBits;
      Word anchors = board_.plane(bracket[run].anchor)[word];
      for (const PlaneId other : bracket[run].other_anchors) anchors |= board_.plane(other)[word];
      if (narrow(bracket[run], word, anchors & bit(match[run] % kWordBits)) == 0) return false;
    }
    return true;
  }

 private:
  struct Line;

  void extend(const Probes& bracket, const Line& line, std::size_t run, int position, Match match,
              std::vector<Match>& matches) const;

  Board& board_;
  Planes found_;
  std::vector<int> lines_;
  std::vector<Match> scratch_;
};

}  // namespace gridproof::puzzlescript
