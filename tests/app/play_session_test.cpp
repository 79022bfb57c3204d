#include "gridproof/app/play_session.hpp"

#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "support/games.hpp"

namespace gridproof::test {
namespace {

using Type = app::Input::Type;

std::unique_ptr<const Level> open_room() {
  return level_of(
      SmallGame{"[ > Player | a ] -> [ > Player | > a ]", "p.... .aa.. ..... ....#", "no a"}
          .text());
}

TEST(PlaySession, UndoTakesBackMovesAndRestarts) {
  const auto level = open_room();
  app::PlaySession session(*level);
  const auto after = [&](Type type, Heading heading = Heading::north) {
    session.apply({type, heading});
    EXPECT_EQ(session.position().moves(), session.state().moves);
    return session.state().moves;
  };
  after(Type::direction, Heading::east);
  EXPECT_EQ(after(Type::direction, Heading::south), moves_of("R D"));
  EXPECT_EQ(after(Type::restart), MoveList());
  EXPECT_EQ(after(Type::action), MoveList());
  EXPECT_EQ(after(Type::direction, Heading::south), moves_of("D"));
  for (const char* moves : {"", "R D", "R", "", ""}) EXPECT_EQ(after(Type::undo), moves_of(moves));
}

TEST(PlaySession, ARestoredGameIsWhatAFreshReplayGives) {
  const auto level = open_room();
  app::PlaySession session(*level);
  Random random(1);
  const MoveList keys = moves_of("U D L R");
  MoveList moves;
  for (int round = 0; round < 200; ++round) {
    moves.resize(random.below(static_cast<int>(moves.size()) + 1));
    for (int added = random.below(30); added > 0; --added) moves.push_back(random.pick(keys));
    session.restore({moves, {}, {}});
    const Replay expected = level->replay(moves);
    ASSERT_EQ(session.position().moves(), moves);
    ASSERT_EQ(session.position().description(), expected.position);
  }
}

TEST(PlaySession, RestoredMovesAreCutOffAtARefusalOrAWin) {
  const auto level = level_of(SmallGame{"", "p..t", "some Player on t"}.text());
  app::PlaySession session(*level);
  session.restore({moves_of("R tick R R R"), {}, {}});
  EXPECT_EQ(session.state().moves, moves_of("R"));
  session.restore({moves_of("R R R L L L L"), {}, {}});
  EXPECT_EQ(session.state().moves, moves_of("R R R"));
  session.apply({Type::direction, Heading::west});
  EXPECT_EQ(session.position().status(), Status::won);
}

TEST(PlaySession, ATapOnABlockAndThenBesideItPushesIt) {
  const auto level = level_of(level_file("mayan", "moves = 3\nboard = '1 . . 1 1'"));
  for (const bool follows : {true, false}) {
    app::PlaySession session(*level, {.cursor_follows = follows});
    const int floor = session.size().rows - 1;
    session.apply({.type = Type::tap, .cell = {floor, 0}});
    EXPECT_TRUE(session.state().is_holding);
    session.apply({.type = Type::tap, .cell = {floor, 1}});
    EXPECT_EQ(session.state().moves.size(), 1);
    EXPECT_EQ(session.cursor(), (Cell{floor, follows ? 1 : 0}));
    // With nothing held, arrows move the cursor, which stays on the board.
    for (int i = 0; i < 3; ++i) session.apply({Type::direction, Heading::west});
    EXPECT_EQ(session.cursor(), (Cell{floor, 0}));
    session.apply({.type = Type::drag, .heading = Heading::east, .cell = {floor, 0}});
    EXPECT_TRUE(session.refusal());
    EXPECT_EQ(session.state().moves.size(), 1);
  }
}

TEST(Position, OfAVeryLongGameIsFreedWithoutRecursion) {
  const auto level = open_room();
  Position position = level->start();
  const MoveList move{"U"};
  for (int i = 0; i < 200'000; ++i) position.play(move);
  EXPECT_EQ(position.moves(), MoveList(200'000, "U"));
}

}  // namespace
}  // namespace gridproof::test
