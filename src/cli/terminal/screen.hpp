#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"

namespace gridproof::cli {

struct Key {
  enum class Type : std::uint8_t { arrow, character, redraw, closed };

  Type type = Type::redraw;
  Heading heading = Heading::north;
  char character = 0;
};

/// The terminal as a whole screen that reads single keys. It is put back as it was on every way
/// out: the destructor, any signal that ends the process, and for the length of a Ctrl-Z.
/// There can be only one at a time.
class Screen {
 public:
  /// Throws `UsageError` if there is no terminal.
  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  static void show(const std::vector<std::string>& lines);

  /// The next key, or nothing if none comes in time.
  std::optional<Key> read_key(std::chrono::milliseconds patience) const;

 private:
  int keyboard_;
};

}  // namespace gridproof::cli
