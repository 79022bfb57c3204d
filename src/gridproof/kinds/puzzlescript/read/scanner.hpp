#pragma once

#include <cstddef>
#include <string_view>

#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// Returns the length in bytes of the letters, digits and underscores that start a text.
std::size_t name_length(std::string_view text);

/// Reads a line token by token, for syntax in which tokens can touch: `noaction;` is the name
/// `noaction` followed by `;`. Spaces between tokens are skipped.
class Scanner {
 public:
  explicit Scanner(const Line& line);

  bool at_end() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }
  Place place() const { return place_; }

  /// Each of these returns an empty token if the text does not continue with what it reads.
  Token take(std::size_t bytes);
  Token take_character();
  Token take_name() { return take(name_length(rest_)); }
  Token take_until(std::string_view stops) { return take(rest_.find_first_of(stops)); }

  /// In a fork, a name can also have a $ in it, or be any one symbol.
  Token take_object_name();

 private:
  std::string_view rest_;
  Place place_;
  bool is_fork_;
};

}  // namespace gridproof::puzzlescript
