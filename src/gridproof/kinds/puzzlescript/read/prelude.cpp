#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::string_view kFlags =
    "run_rules_on_level_start norepeat_action require_player_movement debug verbose_logging "
    "throttle_movement noundo noaction norestart scanline";

constexpr std::string_view kValued =
    "title author homepage background_color text_color key_repeat_interval realtime_interval "
    "again_interval flickscreen zoomscreen color_palette youtube";

constexpr std::string_view kDialectOptions =
    "allow_undo_level animate_interval author_color auto_level_titles case_sensitive "
    "continue_is_level_select custom_font debug_switch enable_pause export_options font_size "
    "game_uri keyhint_color level_select level_select_lock level_select_solve_symbol "
    "level_select_unlocked_ahead level_select_unlocked_rollover level_title_style load_images "
    "local_radius message_text_align mouse_clicks mouse_drag mouse_left mouse_rdrag mouse_right "
    "mouse_rup mouse_up nokeyboard runtime_metadata_twiddling runtime_metadata_twiddling_debug "
    "show_level_title_in_menu sitelock_hostname_whitelist sitelock_origin_whitelist "
    "skip_title_screen smoothscreen smoothscreen_debug sprite_size status_line text_controls "
    "text_message_continue title_color tween_easing tween_length tween_snap";

void set_flag(const Token& flag, Game& game) {
  game.runs_rules_on_start |= flag == "run_rules_on_level_start";
  game.requires_player_movement |= flag == "require_player_movement";
  game.has_undo &= flag != "noundo";
  game.has_action &= flag != "noaction";
  game.has_restart &= flag != "norestart";
}

}  // namespace

const Palette& read_prelude(const Source& source, Game& game, Remarks& remarks) {
  const Palette* palette = &default_palette();
  std::map<std::string, Token> values;
  for (const Line& line : source[Section::prelude]) {
    const Tokens tokens = line.tokens();
    if (tokens.empty()) continue;
    const Token& key = tokens.front();
    if (key.is_in(kFlags)) {
      set_flag(key, game);
    } else if (key.is_in(kDialectOptions)) {
      refuse_dialect(key, "the option", remarks);
    } else if (!key.is_in(kValued)) {
      remarks.warn(key.place, quote(key.text) + " is no option of the prelude");
    } else if (tokens.size() == 1) {
      remarks.warn(key.place, quote(key.text) + " needs a value");
    } else {
      values.insert_or_assign(key.text, tokens[1]);
    }
  }

  game.is_realtime = values.contains("realtime_interval");
  if (const auto name = values.find("color_palette"); name != values.end()) {
    const Palette* const found = find_palette(name->second.text);
    if (found == nullptr)
      remarks.warn(name->second.place, "there is no palette " + quote(name->second.text));
    if (found != nullptr) palette = found;
  }
  for (const auto& [key, value] : values) {
    if (!key.ends_with("_color")) continue;
    const auto paint = palette->paint(value.text);
    if (!paint) remarks.warn(value.place, quote(value.text) + " is no colour's name or hex code");
    if (paint && key == "background_color") game.background_colour = paint->colour;
  }
  return *palette;
}

}  // namespace gridproof::puzzlescript
