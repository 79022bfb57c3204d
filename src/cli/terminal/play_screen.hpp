#pragma once

#include "cli/terminal/screen.hpp"
#include "gridproof/app/hint_worker.hpp"
#include "gridproof/app/play_session.hpp"
#include "gridproof/scene/terminal.hpp"

namespace gridproof::cli {

/// One level being played: what keys do to it, and what the screen then says.
class PlayScreen {
 public:
  PlayScreen(const Level& level, std::string heading, Limits limits);

  void press(const Key& key);

  /// Whether a search has ended, which changes the screen.
  bool has_news(std::chrono::milliseconds patience) { return hints_.collect(patience); }

  /// `more_keys` are listed after the game's own.
  std::vector<std::string> lines(TerminalLook look, Size room, std::string_view more_keys) const;

  const Position& position() const { return session_.position(); }

 private:
  void show_position();
  std::pair<std::string, Tint> advice() const;

  std::string heading_;
  Limits limits_;
  app::PlaySession session_;
  app::HintWorker hints_;
  Scene scene_;
  bool wants_hint_ = false;
};

}  // namespace gridproof::cli
