#include "gridproof/puzzle/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/level_file.hpp"

namespace gridproof {
namespace {

std::vector<const Kind*> resembling(std::string_view text, Kinds kinds) {
  std::vector<const Kind*> found;
  for (const Kind* kind : kinds) {
    if (kind->resembles(text)) found.push_back(kind);
  }
  return found;
}

std::string either(Kinds kinds) {
  std::vector<std::string> names;
  for (const Kind* kind : kinds) names.emplace_back(kind->name);
  return listed(names, "or");
}

InputError unrecognised(std::string_view text, Kinds kinds) {
  Scanner scanner(text);
  if (scanner.at_end()) return {{}, "the file is empty, expected a level"};
  const std::string first_line = quote(scanner.rest_of_line("a level"));
  const Place place = scanner.place();

  // A title is the usual reason. It may take a few lines.
  constexpr int kTitleLines = 4;
  for (int line = 1; line < place.line + kTitleLines && !text.empty(); ++line) {
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    if (const auto below = resembling(text, kinds); !below.empty()) {
      return {place, fmt::format("{} looks like a title above {} input, which has none: expected "
                                 "the data to start on this line",
                                 first_line, either(below))};
    }
  }
  return {place, fmt::format("cannot tell the kind of puzzle from {}, expected {} (choose one to "
                             "see what is wrong; in a command, with --kind)",
                             first_line, either(kinds))};
}

template <class Read>
Pack read_until_mistake(const Kind* kind, Read read) {
  Pack pack;
  pack.kind = kind;
  try {
    read(pack);
  } catch (const InputError& error) {
    pack.error = error;
  }
  return pack;
}

}  // namespace

Pack read_pack(std::string_view text, const Kind& kind) {
  const bool is_level_file =
      kind.read == nullptr || (!kind.resembles(text) && resembles_level_file(text));
  return read_until_mistake(&kind, [&](Pack& pack) {
    if (is_level_file) return read_level_file(text, {}, pack);
    kind.read(text, pack);
  });
}

Pack read_pack(std::string_view text, Kinds kinds) {
  const auto likely = resembling(text, kinds);
  if (likely.empty() && resembles_level_file(text)) {
    return read_until_mistake(nullptr, [&](Pack& pack) { read_level_file(text, kinds, pack); });
  }
  if (likely.size() == 1) return read_pack(text, *likely.front());

  // Looks do not decide, so see which kinds can read it to the end.
  Pack found;
  std::vector<const Kind*> readers;
  for (const Kind* kind : likely.empty() ? kinds : Kinds(likely)) {
    if (Pack pack = read_pack(text, *kind); !pack.error && !pack.levels.empty()) {
      readers.push_back(kind);
      found = std::move(pack);
    }
  }
  if (readers.size() == 1) return found;
  if (readers.empty() && likely.empty()) return {nullptr, {}, unrecognised(text, kinds)};
  return {nullptr,
          {},
          InputError({}, fmt::format("the file is ambiguous: it could be {}, expected one to be "
                                     "chosen (in a command, with --kind)",
                                     either(readers.empty() ? likely : readers)))};
}

}  // namespace gridproof
