#include "gridproof/kinds/puzzlescript/read/mistyped_heading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"

namespace gridproof::puzzlescript {
namespace {

int edit_distance(std::string_view a, std::string_view b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const int changed = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

/// Whether `letters` could be a mistyped heading, as "wincondition", "layers" and "collisions" are.
bool is_close_to(std::string_view heading, std::string_view letters) {
  constexpr std::size_t kStem = 5;
  return edit_distance(heading, letters) <= 2 || heading.find(letters) != std::string::npos ||
         letters.starts_with(heading.substr(0, kStem));
}

/// An object may be called Level or Ruler. Unlike a mistyped heading, its name occurs repeatedly.
std::set<std::string> repeated_words(const Source& source) {
  std::set<std::string> seen;
  std::set<std::string> repeated;
  for (const Section section : {Section::objects, Section::legend, Section::layers}) {
    for (const Line& line : source[section]) {
      for (const Token& word : line.tokens("= ,")) {
        if (!seen.insert(word.text).second) repeated.insert(lower_case(word.text));
      }
    }
  }
  return repeated;
}

bool has_text_after(const std::vector<Line>& lines, std::int64_t number) {
  return std::ranges::any_of(
      lines, [&](const Line& line) { return line.number > number && !line.text.empty(); });
}

}  // namespace

void HeadingFinder::consider(const Line& line, Section section) {
  constexpr std::size_t kLongest = 60;
  const std::string_view text = trim(line.text);
  if (text.empty() || text.find('[') != std::string::npos) return;
  if (text.find_first_not_of('=') == std::string::npos) {
    latest_underline_ = line.number;
    if (!candidates_.empty() && candidates_.back().place.line == line.number - 1)
      candidates_.back().is_underlined = true;
    return;
  }
  const bool is_legend_entry = !text.starts_with('=') && text.find('=') != std::string::npos;
  std::string letters = lower_case(text);
  std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
  if (is_legend_entry || text.size() > kLongest || letters.size() < 3) return;
  candidates_.push_back({section, line.place(), std::string(trim(line.original)), letters,
                         latest_underline_ == line.number - 1});
}

void HeadingFinder::report(const Source& source, Remarks& remarks) const {
  Section above = Section::prelude;
  for (int index = 1; index <= static_cast<int>(Section::levels); ++index) {
    const auto section = static_cast<Section>(index);
    if (source.has(section)) {
      above = section;
      continue;
    }
    const std::set<std::string> names = repeated_words(source);
    const auto find = [&](auto looks_right) {
      return std::ranges::find_if(candidates_, [&](const Candidate& candidate) {
        return candidate.section == above && !names.contains(candidate.letters) &&
               looks_right(candidate);
      });
    };
    auto found =
        find([&](const Candidate& some) { return is_close_to(heading_of(section), some.letters); });
    if (found == candidates_.end())
      found = find([](const Candidate& some) { return some.is_overlined && some.is_underlined; });
    if (found == candidates_.end()) continue;

    std::string expected(heading_of(section));
    for (char& letter : expected) letter = static_cast<char>(letter - 'a' + 'A');
    const std::string message = fmt::format("{} looks like a mistyped heading, expected {}",
                                            quote(found->original), expected);
    // Play needs no sounds, but rules can use only the names that are defined above that heading.
    const bool loses_something = section == Section::sounds
                                     ? has_text_after(source[Section::rules], 0)
                                     : has_text_after(source[above], found->place.line);
    if (loses_something) throw InputError(found->place, message);
    remarks.warn(found->place, message);
  }
}

}  // namespace gridproof::puzzlescript
