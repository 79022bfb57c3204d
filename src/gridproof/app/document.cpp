#include "gridproof/app/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/kinds/all.hpp"

namespace gridproof::app {

std::string Subject::title() const {
  return "level " + std::to_string(level) + (name.empty() ? "" : ' ' + quote(name));
}

std::vector<const Level*> Document::levels(std::span<const std::size_t> indices) const {
  std::vector<const Level*> chosen;
  for (const std::size_t index : indices) chosen.push_back(&level(index));
  return chosen;
}

MoveList Document::moves_in(Moves words) const {
  if (pack.kind == nullptr || pack.kind->split_moves == nullptr)
    return {words.begin(), words.end()};
  return pack.kind->split_moves(fmt::format("{}", fmt::join(words, " ")));
}

Document open_document(std::string name, DecodedText decoded, const Kind* kind,
                       const Limits& limits) {
  Pack pack = unwrap_and_read_pack(decoded.text, kind, all_kinds(), limits);
  if (decoded.warning) pack.remarks.insert(pack.remarks.begin(), *decoded.warning);
  if (pack.levels.empty() && !pack.error)
    pack.error.emplace(Place{}, "the file holds no level, expected at least one");
  return {std::move(name), std::move(decoded.text), std::move(decoded.encoding), std::move(pack)};
}

}  // namespace gridproof::app
