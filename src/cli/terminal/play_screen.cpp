#include "cli/terminal/play_screen.hpp"

#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "cli/terminal/wording.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"

namespace gridproof::cli {
namespace {

std::optional<app::Input> input_for(const Key& key) {
  using Type = app::Input::Type;
  constexpr std::string_view kDirections = "wdsa";
  const auto pressed = static_cast<char>(std::tolower(static_cast<unsigned char>(key.character)));
  const auto is_one_of = [&](std::string_view keys) {
    return keys.find(pressed) != std::string_view::npos;
  };
  if (key.type == Key::Type::arrow) return {{Type::direction, key.heading}};
  if (is_one_of(kDirections)) return {{Type::direction, kHeadings[kDirections.find(pressed)]}};
  if (is_one_of(" \n\r")) return {{Type::action}};
  if (is_one_of("123456789")) return {{.type = Type::number, .number = pressed - '0'}};
  if (is_one_of("uz\b\x7f")) return {{Type::undo}};
  if (is_one_of("r")) return {{Type::restart}};
  return std::nullopt;
}

}  // namespace

PlayScreen::PlayScreen(const Level& level, std::string heading, Limits limits)
    : heading_(std::move(heading)),
      limits_(std::move(limits)),
      session_(level, {.cursor_follows = false}),
      scene_(position().draw()) {
  show_position();
}

void PlayScreen::press(const Key& key) {
  if (key.type == Key::Type::redraw) return;
  const std::size_t before = position().move_count();
  if (const auto input = input_for(key)) {
    session_.apply(*input);
  } else if (key.character == 'h' || key.character == 'H' || key.character == '?') {
    const auto& answer = hints_.answer();
    const bool is_shown = std::exchange(wants_hint_, true) && answer && !answer->moves.empty();
    if (is_shown) session_.play(answer->moves.front());
  }
  if (position().move_count() != before) show_position();
}

void PlayScreen::show_position() {
  scene_ = position().draw();
  wants_hint_ = false;
  hints_.ask(position(), limits_);
  // Most searches end within this time. The screen is then drawn only once, with their result.
  hints_.collect(std::chrono::milliseconds(30));
}

std::pair<std::string, Tint> PlayScreen::advice() const {
  const auto& answer = hints_.answer();
  if (position().status() == Status::won)
    return {"Solved in " + in_words(position().score()) + '!', Tint::green};
  if (position().status() == Status::lost || (answer && answer->verdict == Verdict::unsolvable)) {
    return {position().move_count() == 0 ? "This level can't be won."
                                         : "This can't be won any more: undo or restart.",
            Tint::red};
  }
  if (!wants_hint_) return {"", Tint::plain};
  if (!answer) return {"Thinking...", Tint::yellow};
  if (answer->moves.empty()) return {"No hint: " + in_words(*answer) + '.', Tint::yellow};
  return {fmt::format("Hint: {}, with {} to go. Press h again to play it.", answer->moves.front(),
                      counted(answer->score.length, "move")),
          Tint::yellow};
}

std::vector<std::string> PlayScreen::lines(TerminalLook look, Size room,
                                           std::string_view more_keys) const {
  std::vector<std::string> below{""};
  const auto say = [&](const std::string& text, Tint tint) {
    for (const std::string& line : wrap(printable(text), room.cols))
      below.push_back(tinted(line, tint, look));
  };
  say(fmt::format("{}: {}", in_words(position().score()), position().description()), Tint::plain);
  // The next two lines take room even when they are empty, so that the board does not jump.
  const std::size_t reserved = below.size() + 2;
  const auto [text, tint] = advice();
  say(text, tint);
  const auto& refusal = session_.refusal();
  say(refusal ? "No: that " + refusal->reason + '.' : "", Tint::yellow);
  below.resize(std::max(below.size(), reserved));
  for (const std::string& note : scene_.notes()) say(note, Tint::faint);
  for (const std::string& note : scene_.terminal_key()) say(note, Tint::faint);
  say(fmt::format("{}; u undo, r restart, h hint, {}", session_.controls().help, more_keys),
      Tint::faint);

  std::optional<Cursor> cursor;
  if (session_.controls().has_cursor)
    cursor = {session_.cursor(), session_.state().is_holding ? "<>" : "[]"};
  std::vector<std::string> all{heading_, ""};
  const Size window{room.rows - static_cast<int>(all.size() + below.size()), room.cols - 2};
  for (const std::string& line :
       render_window(scene_, look, {std::max(window.rows, 5), window.cols}, cursor)) {
    all.push_back("  " + line);
  }
  all.insert(all.end(), below.begin(), below.end());
  all.resize(std::min<std::size_t>(all.size(), room.rows));
  return all;
}

}  // namespace gridproof::cli
