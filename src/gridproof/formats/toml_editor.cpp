#include "gridproof/formats/toml_editor.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/toml.hpp"

namespace gridproof {

TomlEditor::TomlEditor(std::string text) : text_(std::move(text)) {
  if (!text_.ends_with('\n')) text_ += '\n';
  top_ = parse_toml(text_);
  for_each_line(text_,
                [&](std::string_view line) { line_starts_.push_back(line.data() - text_.data()); });
}

std::size_t TomlEditor::start_of_line(std::int64_t line) const {
  return line <= std::ssize(line_starts_) ? line_starts_[line - 1] : text_.size();
}

std::size_t TomlEditor::offset_of(Place place) const {
  std::size_t offset = start_of_line(place.line);
  for (int column = 1; column < place.column && offset < text_.size(); ++column)
    offset += first_character(std::string_view(text_).substr(offset)).bytes;
  return offset;
}

std::string_view TomlEditor::entry(std::string_view key) const {
  const Setting* const item = top_.find(key);
  if (item == nullptr) return {};
  const std::size_t first = offset_of(item->key_place);
  return std::string_view(text_).substr(first, offset_of(item->end) - first);
}

void TomlEditor::replace(const Setting& item, std::string_view entry) {
  Edit edit{offset_of(item.key_place), offset_of(item.end), std::string(entry)};
  const std::size_t next_line = start_of_line(item.end.line + 1);
  const bool has_comment =
      std::string_view(text_).substr(edit.end, next_line - edit.end).find('#') !=
      std::string_view::npos;
  if (entry.empty() && !has_comment) edit = {start_of_line(item.key_place.line), next_line, {}};
  edits_.push_back(std::move(edit));
}

void TomlEditor::append(const Setting& table, std::string_view entry) {
  const Place last = table.items.empty() ? table.place : table.items.back().end;
  const std::size_t at = start_of_line(last.line + 1);
  edits_.push_back({at, at, std::string(entry) + '\n'});
}

std::string TomlEditor::edited() const {
  std::vector<Edit> edits = edits_;
  std::ranges::stable_sort(edits, {}, &Edit::first);
  std::string result;
  std::size_t done = 0;
  for (const auto& [first, end, text] : edits) {
    if (first > done) result.append(text_, done, first - done);
    result += text;
    done = std::max(done, end);
  }
  return result.append(text_, done);
}

}  // namespace gridproof
