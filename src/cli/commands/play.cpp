#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <memory>
#include <string>

#include "cli/command.hpp"
#include "cli/commands/options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/play_screen.hpp"
#include "cli/terminal/screen.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

class Play final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {{"FILE", "Levels, or - for standard input", store_in(file_)}};
    levels_.declare(syntax);
    limits_.declare(syntax);
    syntax.flags = {ascii_flag(ascii_)};
  }

  int run() override {
    selection_ = levels_.load(file_);
    if (selection_.pack.error || selection_.chosen.empty()) return selection_.report_mistake();
    start(0);
    play();
    // The screen is gone by now, so leave the moves where they can be copied.
    if (const Position& end = game_->position(); end.move_count() > 0) {
      standard_output() << fmt::format("{} after {}: {}\n", word(end.status()),
                                       in_words(end.score()),
                                       printable(fmt::format("{}", fmt::join(end.moves(), " "))));
    }
    return selection_.report_mistake();
  }

 private:
  void start(std::size_t place) {
    const std::size_t index = selection_.chosen[place];
    game_ = std::make_unique<PlayScreen>(selection_.level(index),
                                         heading_of(selection_.subject(index)), limits_.limits());
    place_ = place;
  }

  void play() {
    using std::chrono::milliseconds;
    const std::size_t count = selection_.chosen.size();
    const Screen screen;
    while (true) {
      Screen::show(game_->lines(terminal_look(ascii_), terminal_size(),
                                count > 1 ? "n next level, p previous, q quit" : "q quit"));
      std::optional<Key> key;
      while (!key && !game_->has_news(milliseconds(0))) key = screen.read_key(milliseconds(50));
      if (!key) continue;
      if (key->type == Key::Type::closed || key->character == 'q' || key->character == 'Q') return;
      if (count > 1 && (key->character == 'n' || key->character == 'p')) {
        start((place_ + (key->character == 'n' ? 1 : count - 1)) % count);
      } else {
        game_->press(*key);
      }
    }
  }

  std::string file_;
  LevelOptions levels_;
  LimitOptions limits_;
  bool ascii_ = false;
  Selection selection_;
  std::unique_ptr<PlayScreen> game_;  // its search reads the selection, so it must end first
  std::size_t place_ = 0;
};

}  // namespace

constinit const CommandEntry kPlay{
    "play", "Play levels in the terminal, with undo and hints",
    R"(Keys: arrows or w a s d, space, u undo, r restart, h hint, n and p change level, q quit.

Example:
  gridproof play examples/abbott.toml)",
    make_command<Play>};

}  // namespace gridproof::cli
