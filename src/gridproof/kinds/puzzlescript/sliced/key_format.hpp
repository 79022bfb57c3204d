#pragma once

#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/solve/codec.hpp"
#include "gridproof/search/parallel/expander.hpp"

namespace gridproof::puzzlescript {

/// Where each bit of a position goes in a key of `SlicedCodec`. Unlike those of `Codec`, all its
/// fields have fixed places, because every lane must do the same work.
struct KeyFormat {
  /// Which of some objects a cell holds, as a number from 1, or 0 for none of them.
  struct Choice {
    std::vector<Address> objects;
    int first_bit = 0;
  };

  struct ListedBit {
    Address address;
    bool is_usually_set;
  };

  /// The numbers, from 1 and in order, of the bits that are not as usual. Spare entries are 0.
  struct List {
    std::vector<ListedBit> bits;
    int entries = 0;
    int entry_bits = 0;
    int first_bit = 0;
  };

  /// Every sample fits. A list whose length varies has `spare_percent` more room than they need.
  /// The samples must mostly follow each other in play. If the player often just walks between
  /// them, its place is the key's variant.
  KeyFormat(const Program& program, std::span<const PositionBits> samples, int spare_percent);

  std::vector<Choice> choices;
  std::vector<List> lists;
  KeyLayout layout;
};

}  // namespace gridproof::puzzlescript
