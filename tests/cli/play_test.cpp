#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

constexpr std::string_view kUp = "\x1b[A";
constexpr std::string_view kRight = "\x1b[C";
constexpr std::string_view kLeavesTheScreen = "\x1b[?25h\x1b[?1049l";

class Play : public testing::Test {
 protected:
  std::vector<std::string> command_for(std::string_view text) const {
    return {"play", scratch_.write("level", text), "--ascii"};
  }

  /// North and then east wins; straight on is a dead end.
  std::vector<std::string> maze() const {
    return command_for("First\n3 1 N 2 2\n2 1 NFR *\n0\nSecond\n1 1 E 1 2\n0\nEND\n");
  }

 private:
  Scratch scratch_;
};

TEST_F(Play, ArrowKeysWinAMaze) {
  Terminal terminal(maze());
  ASSERT_TRUE(terminal.shows("\"First\""));
  EXPECT_FALSE(terminal.has_first_settings());
  terminal.type(kRight);
  ASSERT_TRUE(terminal.shows("the first step must go north"));
  terminal.type(std::string(kUp) + std::string(kRight));
  ASSERT_TRUE(terminal.shows("Solved in 2 moves!"));
  terminal.type("q");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_TRUE(terminal.shows(kLeavesTheScreen) && terminal.shows("won after 2 moves: N E"));
  EXPECT_TRUE(terminal.has_first_settings());
}

TEST_F(Play, UndoRestartHintAndNextLevel) {
  Terminal terminal(maze());
  for (const auto& [keys, text] :
       std::vector<std::pair<std::string, std::string>>{{"", "0 moves"},
                                                        {"ww", "can't be won any more"},
                                                        {"u", "1 move: at (2,1)"},
                                                        {"r", "0 moves"},
                                                        {"u", "1 move: at (2,1)"},
                                                        {"h", "Hint: E, with 1 move to go"},
                                                        {"h", "Solved"},
                                                        {"n", "\"Second\""}}) {
    terminal.type(keys);
    ASSERT_TRUE(terminal.shows(text)) << text;
  }
}

TEST_F(Play, SaysAtOnceWhenALevelIsBeyondSaving) {
  Terminal terminal(command_for("2 2 0 4\n"));
  ASSERT_TRUE(terminal.shows("4 seconds left"));
  terminal.type(" ");
  EXPECT_TRUE(terminal.shows("3 seconds left") && terminal.shows("can't be won any more"));
}

TEST_F(Play, ACursorDragsBlocks) {
  Terminal terminal(command_for("1\n1 0\n1 0\n0\n1 0\n0\n"));
  ASSERT_TRUE(terminal.shows("3 blocks"));
  terminal.type("ddd a");
  EXPECT_TRUE(terminal.shows("Solved in 1 move!"));
}

TEST_F(Play, ACursorMovesPieces) {
  Terminal terminal(command_for("2\n1 2\n3 4\n"));
  ASSERT_TRUE(terminal.shows("no piece yet"));
  terminal.type("3d 2sa 3d ");
  EXPECT_TRUE(terminal.shows("Solved in 5 moves (swaps 2, cost 5)!"));
}

TEST_F(Play, KeysDoNotWaitForASearch) {
  Terminal terminal(command_for(
      "60\n1 2 3 4 5 1 2 0\n3 4 5 1 2 3 4 0\n5 1 2 3 4 5 1 0\n2 3 4 5 1 2 3 0\n4 5 1 2 3 4 5 0\n"));
  ASSERT_TRUE(terminal.shows("35 blocks"));
  terminal.type("h");
  ASSERT_TRUE(terminal.shows("Thinking"));
  terminal.type("q");
  EXPECT_EQ(terminal.finish(), 0);
}

TEST_F(Play, EveryWayOutRestoresTheTerminal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) {
    Terminal terminal(maze());
    ASSERT_TRUE(terminal.shows("0 moves"));
    terminal.signal(signal);
    EXPECT_EQ(terminal.finish(), 128 + signal);
    EXPECT_TRUE(terminal.shows(kLeavesTheScreen) && terminal.has_first_settings()) << signal;
  }
  for (const auto& [key, code] : {std::pair("\x03", 128 + SIGINT), std::pair("\x04", 0)}) {
    Terminal terminal(maze());
    ASSERT_TRUE(terminal.shows("0 moves"));
    terminal.type(key);
    EXPECT_EQ(terminal.finish(), code);
    EXPECT_TRUE(terminal.shows(kLeavesTheScreen) && terminal.has_first_settings());
  }
}

TEST_F(Play, AnErrorOnALaterLevelRestoresTheTerminal) {
  Terminal terminal(command_for("2 2 0 4\n300 300 0 600\n"));
  ASSERT_TRUE(terminal.shows("0 moves"));
  terminal.type("n");
  EXPECT_EQ(terminal.finish(), 2);
  EXPECT_TRUE(terminal.shows(kLeavesTheScreen) && terminal.shows("too large"));
  EXPECT_TRUE(terminal.has_first_settings());
}

TEST_F(Play, ASuspendedGameHandsBackTheScreenAndThenRedraws) {
  Terminal terminal(maze());
  ASSERT_TRUE(terminal.shows("0 moves"));
  terminal.signal(SIGTSTP);
  ASSERT_TRUE(terminal.shows(kLeavesTheScreen));
  terminal.signal(SIGCONT);
  EXPECT_TRUE(terminal.shows("\x1b[?1049h") && terminal.shows("0 moves"));
}

}  // namespace
}  // namespace gridproof::test
