#pragma once

#include <string_view>

namespace gridproof::puzzlescript {

/// How a source is written. The default is standard PuzzleScript.
struct Dialect {
  /// The source has something that only PuzzleScript Plus or PuzzleScript Next knows.
  bool is_fork = false;
  bool is_case_sensitive = false;
  /// `//` starts a comment, and `;` separates the parts of an object.
  bool has_slash_comments = false;
};

/// No source says which engine it is for, so this looks for the words that only the forks know.
Dialect dialect_of(std::string_view text);

/// The forks' options that change only what a player sees and hears.
inline constexpr std::string_view kForkPresentation =
    "allow_undo_level animate_interval author_color auto_level_titles continue_is_level_select "
    "custom_font debug_switch enable_pause export_options font_size game_uri keyhint_color "
    "level_select level_select_lock level_select_solve_symbol level_select_unlocked_ahead "
    "level_select_unlocked_rollover level_title_style load_images message_text_align puzzlescript "
    "runtime_metadata_twiddling runtime_metadata_twiddling_debug settings show_level_title_in_menu "
    "sitelock_hostname_whitelist sitelock_origin_whitelist skip_title_screen smoothscreen "
    "smoothscreen_debug sprite_size status_line text_controls text_message_continue title_color "
    "tween_easing tween_length tween_snap";

/// The forks' options that change play.
inline constexpr std::string_view kForkPlay =
    "local_radius mouse_clicks mouse_drag mouse_left mouse_rdrag mouse_right mouse_rup mouse_up "
    "nokeyboard";

/// The options whose value is the rest of the line in PuzzleScript Next, whatever it holds.
inline constexpr std::string_view kTextOptions =
    "author custom_font debug_switch export_options homepage text_controls text_message_continue "
    "title";

/// The options that a fork's rule can set without changing play. The value ends the rule.
inline constexpr std::string_view kPresentationSetters =
    "again_interval background_color color_palette flickscreen key_repeat_interval "
    "message_text_align smoothscreen text_color zoomscreen";

/// Whether a text starts with a word of a fork's sprite, such as `copy:Crate` or `text:`.
bool starts_sprite_word(std::string_view text);

/// Whether a name has a tag of PuzzleScript Next, as `Player:left` does.
bool has_tag(std::string_view name);

/// Whether a line of the layers only starts a group for drawing, as `--` and `--v>` do.
bool is_layer_divider(std::string_view text);

}  // namespace gridproof::puzzlescript
