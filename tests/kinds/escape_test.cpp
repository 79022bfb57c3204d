#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/escape/wavefront.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string field_file(std::string_view board, std::string_view more = "") {
  return level_file("escape", "board = '''\n" + std::string(board) + "\n'''\n" + std::string(more));
}

TEST(Escape, ArrivingAtExactlyTheLimitCounts) {
  EXPECT_EQ(answer_to("escape", "2 2 0 4\n2 2 0 3\n"), "4\nBad luck!\n");
}

TEST(Escape, ACastleOnTheGoalIsBadLuck) {
  EXPECT_EQ(answer_to("escape", "3 2 1 99\nE 5 1 3 2\n"), "Bad luck!\n");
}

TEST(Escape, ACastleOnTheStartCanBeLeftButNotWaitedOn) {
  const std::string input = "2 2 1 9\nW 1 1 0 0\n";
  EXPECT_EQ(answer_to("escape", input), "4\n");
  EXPECT_EQ(refusal_of(input, "wait"), "1 waits at (0,0), where a turret stands");
  EXPECT_EQ(refusal_of(input, "E W"), "2 goes west to (0,0), where a turret stands");
}

TEST(Escape, TheGoalGivesNoShelter) {
  // Bullets land on the goal at seconds 1, 4, 7, ...
  EXPECT_EQ(answer_to("escape", "2 2 1 9\nS 3 1 1 2\n"), "5\n");
}

TEST(Escape, TwoCastlesOnOnePointBothFire) {
  EXPECT_EQ(answer_to("escape",
                      "2 2 1 9\nS 1 1 1 1\n2 2 1 9\nE 1 1 1 1\n2 2 2 9\nS 1 1 1 1\nE 1 1 1 1\n"),
            "4\n4\nBad luck!\n");
}

TEST(Escape, BulletsHitOnlyWhereTheyLandAndStopAtObstacles) {
  EXPECT_EQ(refusal_of(field_file(">S..G", "speed = 2"), "wait E"),
            "2 goes east to (0,2), where a bullet from the turret at (0,0) lands just then");
  EXPECT_EQ(refusal_of(field_file(">#S.G", "speed = 2"), "wait wait E E"), "none");
}

TEST(Escape, TheLargestPeriodAndSpeedWork) {
  EXPECT_EQ(answer_to("escape", "2 2 2 9\nS 2147483647 1 0 1\nE 1 2147483647 2 0\n"), "4\n");
}

TEST(Escape, AStalledFrontProvesNothing) {
  // A bullet lands on the goal at every second but each sixth.
  std::string turrets = "period = 6\nturrets = [";
  for (const char phase : std::string("01234")) {
    turrets += std::string("{ at = [0, 1], fires = 'S', phase = ") + phase + " },";
  }
  EXPECT_EQ(level_of(field_file("..\nSG", turrets + ']'))->solve({}).score.length, 6);
}

TEST(Escape, ALateTurretPutsOffTheProof) {
  const auto level = level_of(field_file("S.......G<", "phase = 7"));
  EXPECT_EQ(level->solve({}).verdict, Verdict::unsolvable);
  EXPECT_EQ(level_of(field_file("S.......G<", "phase = 8"))->solve({}).score.length, 8);
}

TEST(Escape, WithNoRepeatInSightTheVerdictIsUnknown) {
  const std::string slow = "turrets = [{ at = [1, 0], fires = 'E', period = 2147483647 }]";
  const Limits limits{Seconds(0.05), {}, nullptr};
  EXPECT_EQ(level_of(field_file("S.v.\n...G", "turrets = []"))->solve({}).verdict,
            Verdict::unsolvable);
  EXPECT_EQ(level_of(field_file("S.v.\n...G", slow))->solve({limits, {}, {}}).verdict,
            Verdict::unknown);
  EXPECT_EQ(level_of(field_file("S.#.\n..#G", slow))->solve({}).verdict, Verdict::unsolvable);
}

TEST(Escape, ARouteLongerThanItsHistoryIsRecovered) {
  const auto level =
      level_of(field_file('S' + std::string(1500, '.') + "G\n" + std::string(1501, '.') + '^',
                          "period = 2\nphase = 700"));
  EXPECT_EQ(level->solve({}).score.length, 1502);
}

/// Where the walker can be a second later, worked out cell by cell.
Grid<std::uint8_t> next_front(const escape::Rules& rules, const Grid<std::uint8_t>& front,
                              int time) {
  Grid<std::uint8_t> next(front.size());
  for_each_cell(front.size(), [&](Cell cell) {
    bool is_near = front[cell] != 0;
    for (const Heading heading : kHeadings)
      is_near |= front.size().contains(cell + step(heading)) && front[cell + step(heading)] != 0;
    const bool is_hit = std::ranges::any_of(
        rules.streams(), [&](const escape::Stream& stream) { return stream.hits(cell, time); });
    next[cell] = is_near && rules.obstacles()[cell] == 0 && !is_hit ? 1 : 0;
  });
  return next;
}

TEST(Escape, TheFrontIsRightWhereverItsRowsMeetBytesAndWords) {
  Random random(1);
  for (const int cols : {1, 2, 7, 8, 9, 15, 16, 23, 55, 56, 63, 64, 65, 71, 72, 127, 128}) {
    escape::Field field;
    field.size = {random.between(2, 12), cols};
    field.start = random.cell_in(field.size);
    for (int left = field.size.area() / 40; left > 0; --left) {
      field.turrets.push_back({random.cell_in(field.size), random.pick(kHeadings),
                               random.between(2, 6), random.between(1, 2)});
    }
    const escape::Rules rules(field);
    for (const int row_alignment : {1, 8}) {
      Budget budget;
      escape::Wavefront front(rules, rules.start(), budget, escape::Vectors::widest, row_alignment);
      Grid<std::uint8_t> expected(field.size);
      expected[field.start] = 1;
      for (int time = 1; time <= cols + 20; ++time) {
        front.advance();
        expected = next_front(rules, expected, time);
        int wrong = 0;
        for_each_cell(field.size, [&](Cell cell) {
          wrong += front.contains(cell) == (expected[cell] != 0) ? 0 : 1;
        });
        ASSERT_EQ(wrong, 0) << cols << " columns, second " << time;
      }
    }
  }
}

TEST(Escape, ACopyOfABarrageTurnsItsOwnWheels) {
  const escape::PlaneLayout layout({1, 60});
  Budget budget;
  escape::Barrage original({{{{0, 0}, Heading::east, 2}, 59}}, layout, budget);
  original.seek(100);
  escape::Barrage copy = original;
  original.seek(0);
  copy.seek(101);
  ASSERT_EQ(copy.planes().size(), 1);
  EXPECT_TRUE(test_bit(copy.planes().front(), layout.bit_of({0, 1})));
  EXPECT_FALSE(test_bit(copy.planes().front(), layout.bit_of({0, 2})));
}

TEST(Escape, TheJudgeNamesTheCase) {
  const std::string input = "2 2 0 4\n2 2 0 3\n";
  EXPECT_EQ(
      ruling_on("escape", input, "4\n4\n"),
      "wrong: case 2: the output says 4, but no route reaches the goal alive within 3 seconds");
  EXPECT_THAT(ruling_on("escape", input, "Bad luck!\n"),
              HasSubstr("earliest arrival is at second 4"));
  EXPECT_THAT(ruling_on("escape", input, "4\nbad luck!\n"), StartsWith("malformed: line 2: "));
  EXPECT_THAT(ruling_on("escape", input, "4\nBad luck\n"), StartsWith("malformed: line 2: "));
  EXPECT_THAT(ruling_on("escape", input + "2 2 1 4\n", "5\n"), StartsWith("failed: in:4:1: "));
}

TEST(Escape, NamesMistakes) {
  EXPECT_THAT(mistake_in("2 2 1 9\nN 0 1 1 1\n"),
              StartsWith("2:3: \"0\" is out of range, expected the castle's period"));
  EXPECT_THAT(mistake_in("2 2 1 9\nN 1 -1 1 1\n"), StartsWith("2:5: "));
  EXPECT_THAT(mistake_in("2 3 1 9\nN 1 1 3 3\n"), StartsWith("2:7: "));
  EXPECT_THAT(mistake_in("2 2 2 9\nN 1 1 1 1\n2 2 0 4\n"),
              StartsWith("3:1: unexpected \"2\", expected a castle's"));
  EXPECT_THAT(mistake_in("2000000000 2000000000 0 9\n"), StartsWith("1:1: "));
  EXPECT_EQ(load("2 2 0 4\n2 2 1 9\nN 1 1 1\n2 2 0 4\n").levels.size(), 1);
  EXPECT_THAT(mistake_in(field_file("S a G")), StartsWith("5:3: unexpected \"a\""));
  EXPECT_THAT(mistake_in(field_file("S.G", "turrets = [{ mark = 's', fires = 'N' }]")),
              StartsWith("7:21: "));
  EXPECT_THAT(mistake_in(field_file("S.G", "start = [0, 1]")), HasSubstr("also drawn"));
}

}  // namespace
}  // namespace gridproof::test
