#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/setting.hpp"

namespace gridproof {

/// Changes keys of a TOML text, and leaves all else as it is. It assumes that each key starts a
/// line, so the caller must parse the result again to check it.
class TomlEditor {
 public:
  /// Throws `InputError`.
  explicit TomlEditor(std::string text);

  /// The top table as it was before any change.
  const Setting& top() const { return top_; }

  /// `key = value` from the top table; empty if there is no such key.
  std::string_view entry(std::string_view key) const;

  /// An empty `entry` removes the item.
  void replace(const Setting& item, std::string_view entry);
  void append(const Setting& table, std::string_view entry);

  std::string edited() const;

 private:
  struct Edit {
    std::size_t first;
    std::size_t end;
    std::string text;
  };

  std::size_t offset_of(Place place) const;
  std::size_t start_of_line(std::int64_t line) const;

  std::string text_;
  Setting top_;
  std::vector<std::size_t> line_starts_;
  std::vector<Edit> edits_;
};

}  // namespace gridproof
