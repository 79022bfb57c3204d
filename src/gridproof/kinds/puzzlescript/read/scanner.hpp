#pragma once

#include <cstddef>
#include <string_view>

#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// The bytes of the letters, digits and underscores that a text starts with.
std::size_t name_length(std::string_view text);

/// Takes a line apart from the left, where spaces alone do not part its words: `noaction;` is the
/// name `noaction` and something more. Spaces between tokens are skipped.
class Scanner {
 public:
  explicit Scanner(const Line& line);

  bool at_end() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }
  Place place() const { return place_; }

  /// Each token is empty if nothing of its sort comes next.
  Token take(std::size_t bytes);
  Token take_character();
  Token take_name() { return take(name_length(rest_)); }
  Token take_until(std::string_view stops) { return take(rest_.find_first_of(stops)); }

 private:
  std::string_view rest_;
  Place place_;
};

}  // namespace gridproof::puzzlescript
