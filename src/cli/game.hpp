#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "cli/adviser.hpp"
#include "cli/screen.hpp"
#include "gridproof/puzzle/level.hpp"
#include "gridproof/scene/terminal.hpp"

namespace gridproof::cli {

/// One level being played: what keys do to it, and what the screen then says.
class Game {
 public:
  Game(const Level& level, std::string heading, Limits limits);

  void press(const Key& key);

  /// Whether a search has ended, which changes the screen.
  bool has_news(std::chrono::milliseconds patience) { return adviser_.collect(patience); }

  /// `more_keys` are listed after the game's own.
  std::vector<std::string> lines(TerminalLook look, Size room, std::string_view more_keys) const;

  const std::vector<std::string>& moves() const { return shown_.moves; }
  const Replay& state() const { return replay_; }

 private:
  void steer(Heading heading);
  bool perform(Gesture gesture);
  void attempt(const std::string& move);
  void go_to(std::vector<std::string> moves);
  std::pair<std::string, Tint> advice() const;

  const Level& level_;
  std::string heading_;
  Limits limits_;
  Controls controls_;
  Adviser adviser_;

  Solution shown_;
  Replay replay_;
  Scene scene_;
  std::vector<std::vector<std::string>> earlier_;  // for undo, which also takes back a restart
  Cell cursor_;
  bool is_holding_ = false;
  bool wants_hint_ = false;
  std::string complaint_;
};

}  // namespace gridproof::cli
