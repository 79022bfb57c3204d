#include "cli/game.hpp"

#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "cli/wording.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {

Game::Game(const Level& level, std::string heading, Limits limits)
    : level_(level),
      heading_(std::move(heading)),
      limits_(std::move(limits)),
      controls_(level.controls()),
      scene_(level.draw({}, View::position)),
      cursor_(scene_.frames().back().focus) {
  go_to({});
}

void Game::press(const Key& key) {
  if (key.type == Key::Type::redraw) return;
  complaint_.clear();
  if (key.type == Key::Type::arrow) return steer(key.heading);

  const auto pressed = static_cast<char>(std::tolower(static_cast<unsigned char>(key.character)));
  const auto is_one_of = [&](std::string_view keys) {
    return keys.find(pressed) != std::string_view::npos;
  };
  if (is_one_of("wdsa")) {
    steer(kHeadings[std::string_view("wdsa").find(pressed)]);
  } else if (is_one_of(" \n\r")) {
    if (!perform({}) && controls_.has_cursor) is_holding_ = !is_holding_;
  } else if (is_one_of("123456789")) {
    perform({Gesture::Type::number, Heading::north, pressed - '0', {}});
  } else if (is_one_of("uz\b\x7f") && !earlier_.empty()) {
    go_to(earlier_.back());
    earlier_.pop_back();
  } else if (pressed == 'r' && !moves().empty()) {
    earlier_.push_back(moves());
    go_to({});
  } else if (is_one_of("h?")) {
    const auto& answer = adviser_.answer();
    const bool is_shown = std::exchange(wants_hint_, true) && answer && !answer->moves.empty();
    if (is_shown) attempt(std::string(answer->moves.front()));
  }
}

void Game::steer(Heading heading) {
  const bool moves_cursor = controls_.has_cursor && !std::exchange(is_holding_, false);
  if (!moves_cursor) {
    perform({Gesture::Type::direction, heading, 0, {}});
  } else if (scene_.size().contains(cursor_ + step(heading))) {
    cursor_ = cursor_ + step(heading);
  }
}

bool Game::perform(Gesture gesture) {
  gesture.cursor = cursor_;
  const auto move = level_.move_for(gesture, moves());
  if (move) attempt(*move);
  return move.has_value();
}

void Game::attempt(const std::string& move) {
  if (replay_.status == Status::won) return;
  std::vector<std::string> longer = moves();
  longer.push_back(move);
  if (const auto refusal = level_.replay(longer).refusal) {
    complaint_ = fmt::format("No: that {}.", refusal->reason);
    return;
  }
  earlier_.push_back(moves());
  go_to(std::move(longer));
}

void Game::go_to(std::vector<std::string> moves) {
  shown_.moves = std::move(moves);
  replay_ = level_.replay(shown_.moves);
  scene_ = level_.draw(shown_, View::position);
  is_holding_ = wants_hint_ = false;
  adviser_.ask(level_, shown_.moves, limits_);
  // Most searches end within this, and then the screen is drawn once, with their news.
  adviser_.collect(std::chrono::milliseconds(30));
}

std::pair<std::string, Tint> Game::advice() const {
  const auto& answer = adviser_.answer();
  if (replay_.status == Status::won)
    return {"Solved in " + in_words(replay_.score) + '!', Tint::green};
  if (replay_.status == Status::lost || (answer && answer->verdict == Verdict::unsolvable)) {
    return {moves().empty() ? "This level can't be won."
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

std::vector<std::string> Game::lines(TerminalLook look, Size room,
                                     std::string_view more_keys) const {
  std::vector<std::string> below{""};
  const auto say = [&](const std::string& text, Tint tint) {
    for (const std::string& line : wrap(printable(text), room.cols))
      below.push_back(tinted(line, tint, look));
  };
  say(fmt::format("{}: {}", in_words(replay_.score), replay_.position), Tint::plain);
  // Room is kept for these even when they are silent, so that the board does not jump.
  const std::size_t reserved = below.size() + 2;
  const auto [text, tint] = advice();
  say(text, tint);
  say(complaint_, Tint::yellow);
  below.resize(std::max(below.size(), reserved));
  for (const std::string& note : scene_.notes()) say(note, Tint::faint);
  for (const std::string& note : scene_.terminal_key()) say(note, Tint::faint);
  say(fmt::format("{}; u undo, r restart, h hint, {}", controls_.help, more_keys), Tint::faint);

  std::optional<Cursor> cursor;
  if (controls_.has_cursor) cursor = {cursor_, is_holding_ ? "<>" : "[]"};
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
