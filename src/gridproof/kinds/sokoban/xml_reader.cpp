#include <fmt/format.h>

#include <pugixml.hpp>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/sokoban/notation.hpp"
#include "gridproof/kinds/sokoban/pack_reader.hpp"

namespace gridproof::sokoban {
namespace {

class XmlReader final : public pugi::xml_tree_walker {
 public:
  explicit XmlReader(std::string_view text) : text_(text) {}

  PackContents read() && {
    pugi::xml_document document;
    // Without the second option, a row of nothing but spaces would have no text.
    const pugi::xml_parse_result result = document.load_buffer(
        text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
        pugi::encoding_utf8);
    if (!result)
      throw InputError(place_at(result.offset),
                       fmt::format("{}, expected well-formed XML", result.description()));
    document.traverse(*this);
    if (!contents_.entries.empty())
      contents_.entries.front().puzzle.notes = notes_in(document.document_element());
    return std::move(contents_);
  }

 private:
  bool for_each(pugi::xml_node& node) override {
    if (node.name() != std::string_view("Level")) return true;
    PackEntry& entry = contents_.entries.emplace_back();
    const Place place = place_at(node.offset_debug());
    std::vector<Excerpt> rows;
    for (const pugi::xml_node row : node.children("L")) {
      const char* const text = row.child_value();
      rows.push_back(
          {text, text, place_at((*text != '\0' ? row.first_child() : row).offset_debug())});
    }
    read_board(rows, place, entry.puzzle);
    entry.line = place.line;
    entry.puzzle.name = trim(node.attribute("Id").value());
    entry.puzzle.author =
        trim(node.attribute("Copyright").as_string(node.parent().attribute("Copyright").value()));
    return true;
  }

  static std::string notes_in(pugi::xml_node pack) {
    constexpr std::pair<const char*, std::string_view> kLabels[] = {
        {"Title", "Collection: "}, {"Description", ""}, {"Email", "Email: "}, {"Url", "Url: "}};
    std::string notes;
    for (const auto& [element, label] : kLabels) {
      for (const std::string_view line : split(pack.child_value(element), '\n')) {
        if (!trim(line).empty()) notes += fmt::format("{}{}\n", label, trim(line));
      }
    }
    return notes;
  }

  /// Offsets come in order, so each count goes on from the last.
  Place place_at(std::ptrdiff_t offset) {
    const auto end =
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_)));
    for_each_character(text_.substr(counted_, end - std::min(end, counted_)),
                       [&](Character character, std::size_t) {
                         place_ = character.code == '\n' ? Place{place_.line + 1, 1}
                                                         : Place{place_.line, place_.column + 1};
                       });
    counted_ = std::max(counted_, end);
    return place_;
  }

  std::string_view text_;
  std::size_t counted_ = 0;
  Place place_;
  PackContents contents_;
};

}  // namespace

bool is_xml(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n\ufeff");
  return start != std::string_view::npos && text[start] == '<' &&
         (text.find("<SokobanLevels") != std::string_view::npos ||
          text.find("<L>") != std::string_view::npos);
}

PackContents read_xml_pack(std::string_view text) { return XmlReader(text).read(); }

}  // namespace gridproof::sokoban
