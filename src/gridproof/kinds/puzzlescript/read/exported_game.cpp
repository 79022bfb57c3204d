#include "gridproof/kinds/puzzlescript/read/exported_game.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "gridproof/base/text.hpp"
#include "gridproof/base/text_stream.hpp"
#include "gridproof/base/unicode.hpp"

namespace gridproof::puzzlescript {
namespace {

std::string_view after_space(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()));
}

bool is_web_page(std::string_view file) {
  constexpr std::size_t kHead = 1024;
  if (!after_space(file).starts_with('<')) return false;
  const std::string head = lower_case(after_space(file).substr(0, kHead));
  return head.find("<!doctype html") != std::string::npos ||
         head.find("<html") != std::string::npos;
}

/// Returns the string literal that starts a script, with its quotes. It may be cut short.
std::string_view literal_starting(std::string_view script) {
  std::size_t end = 1;
  while (end < script.size() && script[end] != '"') end += script[end] == '\\' ? 2 : 1;
  return script.substr(0, end + 1);
}

/// Returns the longest string literal that the page assigns to `variable`, or an empty text. The
/// engine's own script may use the same name, but not for a text as long as a game.
std::string_view longest_literal_for(std::string_view variable, std::string_view page) {
  std::string_view longest;
  for (std::size_t at = page.find(variable); at != std::string::npos; at = page.find(variable)) {
    page = after_space(page.substr(at + variable.size()));
    if (!page.starts_with('=')) continue;
    page = after_space(page.substr(1));
    if (!page.starts_with('"')) continue;
    const std::string_view literal = literal_starting(page);
    if (literal.size() > longest.size()) longest = literal;
    page.remove_prefix(literal.size());
  }
  return longest;
}

Place place_in_page(std::string_view page, std::string_view part) {
  const std::string_view before = page.substr(0, part.data() - page.data());
  return {1 + std::ranges::count(before, '\n'),
          1 + count_characters(before.substr(before.rfind('\n') + 1))};
}

InputError lack_of_source(std::string_view page) {
  // The first versions of the editor exported the compiled game.
  const bool is_compiled = page.find("setGameState(loadableGameDat)") != std::string::npos;
  return {{},
          is_compiled ? "this page holds only a compiled PuzzleScript game, expected its source"
                      : "this web page holds no PuzzleScript game, expected a game's source or "
                        "the file that the editor's EXPORT saves"};
}

}  // namespace

std::optional<std::string> source_in_page(std::string_view file) {
  if (!is_web_page(file)) return std::nullopt;
  const std::string_view literal = longest_literal_for("sourceCode", file);
  if (literal.empty()) throw lack_of_source(file);
  const auto source = nlohmann::json::parse(literal, nullptr, /*allow_exceptions=*/false);
  if (!source.is_string()) {
    throw InputError(place_in_page(file, literal),
                     "the game in this page is cut short or damaged, expected a whole JSON "
                     "string: export it again");
  }
  std::string text = read_text(source_of(source.get_ref<const std::string&>()));
  if (std::ranges::count(text, '\n') <= 1) throw lack_of_source(file);
  return text;
}

}  // namespace gridproof::puzzlescript
