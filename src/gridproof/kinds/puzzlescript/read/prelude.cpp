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

// The options of PuzzleScript Plus and PuzzleScript Next.
constexpr std::string_view kForkPresentation =
    "allow_undo_level animate_interval author_color auto_level_titles continue_is_level_select "
    "custom_font debug_switch enable_pause export_options font_size game_uri keyhint_color "
    "level_select level_select_lock level_select_solve_symbol level_select_unlocked_ahead "
    "level_select_unlocked_rollover level_title_style load_images message_text_align "
    "runtime_metadata_twiddling_debug show_level_title_in_menu sitelock_hostname_whitelist "
    "sitelock_origin_whitelist skip_title_screen smoothscreen smoothscreen_debug sprite_size "
    "status_line text_controls text_message_continue title_color tween_easing tween_length "
    "tween_snap";

constexpr std::string_view kForkPlay =
    "case_sensitive local_radius mouse_clicks mouse_drag mouse_left mouse_rdrag mouse_right "
    "mouse_rup mouse_up nokeyboard runtime_metadata_twiddling";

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
      if (!key.is_in(kForkPresentation)) report_unknown(line, remarks);
    } else if (option.value.text.empty()) {
      remarks.error(key.place, quote(key.text) + " needs a value");
    } else {
      values.insert_or_assign(key.text, option.value);
    }
  }

  if (const auto interval = values.find("realtime_interval"); interval != values.end())
    game.is_realtime = is_interval(interval->second, remarks);
  if (const auto name = values.find("color_palette"); name != values.end()) {
    const Palette* const found = find_palette(name->second.text);
    if (found == nullptr)
      remarks.error(name->second.place, "there is no palette " + quote(name->second.text));
    if (found != nullptr) palette = found;
  }
  for (const auto& [key, value] : values) {
    if (!key.ends_with("_color")) continue;
    const auto paint = palette->paint(value.text);
    if (!paint || (has_opacity(value.text) && !is_for_a_fork(source)))
      remarks.error(value.place, quote(value.text) + " is no colour's name or hex code");
    if (paint && key == "background_color") game.background_colour = paint->colour;
  }
  return *palette;
}

bool is_for_a_fork(const Source& source) {
  return std::ranges::any_of(source[Section::prelude], [](const Line& line) {
    return Option(line).key.is_in(kForkPresentation);
  });
}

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
