#include <cstdlib>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::string_view kFlags =
    "run_rules_on_level_start norepeat_action require_player_movement debug verbose_logging "
    "throttle_movement noundo noaction norestart scanline";

constexpr std::string_view kOptionsWithValue =
    "title author homepage background_color text_color key_repeat_interval realtime_interval "
    "again_interval flickscreen zoomscreen color_palette youtube";

struct Option {
  explicit Option(const Line& line) {
    Scanner text(line);
    key = text.take_name();
    // A value ends at a comment, which has become at least two spaces.
    const bool has_comment = line.comment_column > key.place.column;
    value = text.take(has_comment ? text.rest().find("  ") : std::string::npos);
  }

  Token key;
  Token value;
};

void set_flag(const Option& flag, Game& game, Remarks& remarks) {
  game.runs_rules_on_start |= flag.key == "run_rules_on_level_start";
  game.requires_player_movement |= flag.key == "require_player_movement";
  game.has_undo &= flag.key != "noundo";
  game.has_action &= flag.key != "noaction";
  game.has_restart &= flag.key != "norestart";
  if (!flag.value.text.empty()) {
    remarks.warn(flag.value.place,
                 quote(flag.key.text) + " takes no value, so it is on whatever follows it");
  }
}

/// The official engine counts one error for an unknown word, and another for any punctuation.
void report_unknown(const Line& line, Remarks& remarks) {
  Scanner text(line);
  const int words = text.take_name().text.empty() ? 0 : 1;
  while (!text.take_name().text.empty() || text.rest().starts_with(')')) {
    if (text.rest().starts_with(')')) text.take_character();
  }
  remarks.error(line.place(), quote(line.tokens().front().text) + " is no option of the prelude",
                words + (text.at_end() ? 0 : 1));
}

/// Ticks come only if the interval is a number above zero.
bool is_interval(const Token& value, Remarks& remarks) {
  char* end = nullptr;
  const bool is_positive = std::strtod(value.text.c_str(), &end) > 0 && *end == '\0';
  if (!is_positive)
    remarks.warn(value.place, quote(value.text) + " is no time in seconds, so no tick ever comes");
  return is_positive;
}

/// In a fork, colours to replace can follow the name.
const Palette& palette_named(const Token& value, const Source& source, Remarks& remarks) {
  const std::size_t end = is_for_a_fork(source) ? value.text.find(' ') : std::string::npos;
  if (const Palette* const found = find_palette(value.text.substr(0, end))) return *found;
  remarks.error(value.place, "there is no palette " + quote(value.text));
  return default_palette();
}

}  // namespace

const Palette& read_prelude(const Source& source, Game& game, Remarks& remarks) {
  const Palette* palette = &default_palette();
  std::map<std::string, Token> values;
  for (const Line& line : source[Section::prelude]) {
    if (line.text.empty()) continue;
    const Option option(line);
    const Token& key = option.key;
    if (key.is_in(kFlags)) {
      set_flag(option, game, remarks);
    } else if (key.is_in(kForkPlay)) {
      refuse_dialect(key, "the option", remarks);
    } else if (!key.is_in(kOptionsWithValue)) {
      if (!key.is_in(kForkPresentation) && key != "case_sensitive") report_unknown(line, remarks);
    } else if (option.value.text.empty()) {
      remarks.error(key.place, quote(key.text) + " needs a value");
    } else {
      values.insert_or_assign(key.text, option.value);
    }
  }

  if (const auto interval = values.find("realtime_interval"); interval != values.end())
    game.is_realtime = is_interval(interval->second, remarks);
  if (const auto name = values.find("color_palette"); name != values.end())
    palette = &palette_named(name->second, source, remarks);
  for (const auto& [key, value] : values) {
    if (!key.ends_with("_color")) continue;
    const auto paint = with_overrides(*palette, source, remarks).paint(value.text);
    if (!paint || (has_opacity(value.text) && !is_for_a_fork(source)))
      remarks.error(value.place, quote(value.text) + " is no colour's name or hex code");
    if (paint && key == "background_color") game.background_colour = paint->colour;
  }
  return *palette;
}

Palette with_overrides(Palette palette, const Source& source, Remarks& remarks) {
  for (const Line& line : source[Section::prelude]) {
    if (!is_for_a_fork(source) || Option(line).key != "color_palette") continue;
    const Tokens words = line.tokens();
    for (std::size_t at = 2; at < words.size(); at += 2) {
      const auto paint = at + 1 < words.size() ? palette.paint(words[at + 1].text) : std::nullopt;
      if (paint && palette.replace(words[at].text, paint->colour)) continue;
      remarks.warn(words[at].place,
                   quote(words[at].text) + " is ignored, expected a colour's name and a hex code");
    }
  }
  return palette;
}

bool is_for_a_fork(const Source& source) { return source.dialect().is_fork; }

Size written_sprite_size(const Source& source) {
  Size size{kSpriteSide, kSpriteSide};
  for (const Line& line : source[Section::prelude]) {
    const Option option(line);
    if (option.key != "sprite_size") continue;
    const std::vector<std::string_view> sides = split(option.value.text, 'x');
    const int width = parse_int(sides.front()).value_or(0);
    const int height = parse_int(sides.back()).value_or(0);
    if (width <= 0 || height <= 0 || sides.size() > 2)
      throw InputError(option.value.place, "this is no size, expected one such as 8 or 7x4");
    size = {height, width};
  }
  return size;
}

}  // namespace gridproof::puzzlescript
