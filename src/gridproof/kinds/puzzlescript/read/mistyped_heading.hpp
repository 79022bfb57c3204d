#pragma once

#include <string>
#include <vector>

#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// When a source lacks a heading, this looks for the line that was meant to be that heading.
class HeadingFinder {
 public:
  /// Call this for each line that is not a heading, in order.
  void consider(const Line& line, Section section);

  /// Throws `InputError` if the mistake loses something that play needs, and warns otherwise.
  void report(const Source& source, Remarks& remarks) const;

 private:
  struct Candidate {
    Section section;
    Place place;
    std::string original;
    std::string letters;
    bool is_overlined;
    bool is_underlined = false;
  };

  std::vector<Candidate> candidates_;
  int latest_underline_ = -1;
};

}  // namespace gridproof::puzzlescript
