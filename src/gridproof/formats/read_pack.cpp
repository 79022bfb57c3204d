#include "gridproof/formats/read_pack.hpp"

#include <array>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/level_file.hpp"

namespace gridproof {
namespace {

std::vector<const Kind*> resembling(std::string_view text, Kinds kinds) {
  std::vector<const Kind*> found(kinds.begin(), kinds.end());
  std::erase_if(found, [&](const Kind* kind) { return !kind->resembles(text); });
  return found;
}

std::string names_with_or(Kinds kinds) {
  std::vector<std::string> names;
  for (const Kind* kind : kinds) names.emplace_back(kind->name);
  return listed(names, "or");
}

/// Removes the first line that is not blank from `text`, and returns it. Empty if there is none.
std::string_view take_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    line = trim(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return line;
}

/// An error at the first line that is not blank, which is quoted between `before` and `after`.
InputError at_first_line(std::string_view text, const char* before, const std::string& after) {
  Scanner scanner(text);
  if (scanner.at_end()) return {{}, "the file is empty, expected a level"};
  const std::string line = quote(scanner.rest_of_line("a level"));
  return {scanner.place(), before + line + after};
}

bool is_complete(const Pack& pack) { return !pack.error && !pack.levels.empty(); }

/// "Test 3" may be a title, but "3x" and "3 l N 3 3" are data with a typo.
bool may_be_title(std::string_view line, const Kind& kind) {
  const bool is_comment = kind.pack_format != nullptr && line.starts_with('#');
  const auto is_letter = [](char c) { return c > '9' || (c < '0' && c != ' ' && c != '\t'); };
  const auto are_letters = [&](char a, char b) { return is_letter(a) && is_letter(b); };
  const bool has_word = std::ranges::adjacent_find(line, are_letters) != line.end();
  return has_word && !is_comment && !kind.is_typical_line(line);
}

/// Returns an error if the text would be valid without a title of a few lines at its top.
std::optional<InputError> title_above(std::string_view text, Kinds kinds) {
  constexpr int kTitleLines = 4;
  std::vector<const Kind*> candidates(kinds.begin(), kinds.end());
  std::string_view rest = text;
  for (int lines = 0; lines < kTitleLines; ++lines) {
    const std::string_view line = take_line(rest);
    std::erase_if(candidates, [&](const Kind* kind) { return !may_be_title(line, *kind); });
    for (const Kind* kind : resembling(rest, candidates)) {
      if (!is_complete(read_pack(rest, *kind))) continue;
      return at_first_line(text, "",
                           " looks like a title above " + std::string(kind->name) +
                               " input, which has none: expected the data to start on this line");
    }
  }
  return std::nullopt;
}

/// The kinds that a text with a mistake in it is most likely meant to be. Its first lines vote, so
/// that no single line can mislead.
std::vector<const Kind*> likeliest(std::string_view text, Kinds kinds) {
  constexpr std::size_t kVotingLines = 20;
  std::vector<std::string_view> lines;
  for (std::string_view rest = text; lines.size() < kVotingLines;) {
    const std::string_view line = take_line(rest);
    if (line.empty()) break;
    if (!line.starts_with('#')) lines.push_back(line);
  }
  std::vector<const Kind*> best;
  std::ptrdiff_t best_score = 1;
  for (const Kind* kind : kinds) {
    const auto votes = std::ranges::count_if(lines, kind->is_typical_line);
    const bool resembles = kind->resembles(text);
    if (!resembles && 2 * votes < std::ssize(lines)) continue;
    // A match by `resembles` outweighs one typical line, but not two.
    const auto score = 2 * votes + (resembles ? 3 : 0);
    if (score > best_score) best.clear();
    if (score >= best_score) best.push_back(kind);
    best_score = std::max(best_score, score);
  }
  return best;
}

Pack ambiguous(Kinds kinds) {
  const InputError error({}, "the file is ambiguous: it could be " + names_with_or(kinds) +
                                 ", expected one to be chosen (in a command, with --kind)");
  return {nullptr, {}, error};
}

/// Finds the mistake in a text that no kind can read.
Pack diagnose(std::string_view text, Kinds kinds) {
  if (auto title = title_above(text, kinds)) return {nullptr, {}, std::move(title)};
  const auto meant = likeliest(text, kinds);
  if (meant.size() == 1) return read_pack(text, *meant.front());
  if (!meant.empty()) return ambiguous(meant);
  const std::string advice = ", expected " + names_with_or(kinds) +
                             " (choose one to see what is wrong; in a command, with --kind)";
  return {nullptr, {}, at_first_line(text, "cannot tell the kind of puzzle from ", advice)};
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

/// If one of `kinds` takes the file for a wrapper, this puts the text inside it into `inner`, and
/// reads that.
std::optional<Pack> read_wrapped(std::string_view file, Kinds kinds, const Limits& limits,
                                 std::optional<std::string>& inner) {
  for (const Kind* kind : kinds) {
    if (kind->unwrap == nullptr) continue;
    Pack pack = read_until_mistake(kind, [&](Pack& filled) {
      inner = kind->unwrap(file);
      filled.reading_limits = limits;
      if (inner) kind->read(*inner, filled);
    });
    if (inner || pack.error) return pack;
  }
  return std::nullopt;
}

}  // namespace

Pack read_pack(std::string_view text, const Kind& kind, const Limits& limits) {
  std::optional<std::string> inner;
  if (auto pack = read_wrapped(text, std::array{&kind}, limits, inner)) return std::move(*pack);
  const bool is_level_file =
      kind.read == nullptr || (!kind.resembles(text) && resembles_level_file(text));
  return read_until_mistake(&kind, [&](Pack& pack) {
    if (is_level_file) return read_level_file(text, {}, pack);
    pack.reading_limits = limits;
    kind.read(text, pack);
  });
}

Pack read_pack(std::string_view text, Kinds kinds, const Limits& limits) {
  std::optional<std::string> inner;
  if (auto pack = read_wrapped(text, kinds, limits, inner)) return std::move(*pack);
  const auto likely = resembling(text, kinds);
  if (likely.empty() && resembles_level_file(text)) {
    return read_until_mistake(nullptr, [&](Pack& pack) { read_level_file(text, kinds, pack); });
  }
  if (likely.size() == 1) {
    Pack pack = read_pack(text, *likely.front(), limits);
    // One typo can make a contest's input look like another's.
    const bool is_in_doubt = pack.error && pack.levels.empty() && pack.kind->contest != nullptr;
    return is_in_doubt ? diagnose(text, kinds) : std::move(pack);
  }

  // `resembles` did not decide, so see which kinds can read the text to its end.
  Pack found;
  std::vector<const Kind*> readers;
  for (const Kind* kind : likely.empty() ? kinds : Kinds(likely)) {
    if (Pack pack = read_pack(text, *kind, limits); is_complete(pack)) {
      readers.push_back(kind);
      found = std::move(pack);
    }
  }
  if (readers.size() == 1) return found;
  return readers.empty() ? diagnose(text, kinds) : ambiguous(readers);
}

Pack unwrap_and_read_pack(std::string& text, const Kind* kind, Kinds kinds, const Limits& limits) {
  std::optional<std::string> inner;
  auto pack = read_wrapped(text, kind != nullptr ? Kinds(&kind, 1) : kinds, limits, inner);
  if (inner) text = std::move(*inner);
  if (pack) return std::move(*pack);
  return kind != nullptr ? read_pack(text, *kind, limits) : read_pack(text, kinds, limits);
}

}  // namespace gridproof
