#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace gridproof {

/// A place in a text, from 1. Columns count characters, not bytes.
struct Place {
  std::int64_t line = 1;
  int column = 1;

  friend bool operator==(Place, Place) = default;
};

/// A mistake in a user's text. Whoever opened the file knows its name, and adds it.
class InputError : public std::runtime_error {
 public:
  InputError(Place place, const std::string& message)
      : std::runtime_error(message), place_(place) {}

  Place place() const { return place_; }

  /// `file:line:column: message`
  std::string located_in(const std::string& file) const {
    return file + ':' + std::to_string(place_.line) + ':' + std::to_string(place_.column) + ": " +
           what();
  }

 private:
  Place place_;
};

}  // namespace gridproof
