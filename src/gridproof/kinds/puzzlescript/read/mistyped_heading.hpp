#pragma once

#include <string>
#include <vector>

#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// Looks for the line that was meant to be a heading which a source lacks.
class HeadingFinder {
 public:
  /// Takes each line that is no heading, in order.
  void consider(const Line& line, Section section);

  /// Throws `InputError` if the mistake loses something that play needs, and warns otherwise.
  void report(const Source& source, Remarks& remarks) const;

 private:
  struct Suspect {
    Section section;
    Place place;
    std::string original;
    std::string letters;
    bool is_overlined;
    bool is_underlined = false;
  };

  std::vector<Suspect> suspects_;
  int latest_underline_ = -1;
};

}  // namespace gridproof::puzzlescript
