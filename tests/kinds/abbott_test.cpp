#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Two routes of four steps, by (2,1) and by (2,3), and a longer one.
constexpr std::string_view kForked =
    "Fork\n3 2 N 1 2\n2 2 NLR EF *\n2 1 WR *\n2 3 EL *\n1 1 NR *\n1 3 NLR *\n1 4 ER *\n"
    "2 4 SR *\n2 3 WR *\n0\nEND\n";

std::string corridor(int cells) {
  std::string text = "C\n1 1 E 1 " + std::to_string(cells) + '\n';
  for (int col = 2; col < cells; ++col) text += "1 " + std::to_string(col) + " EF *\n";
  return text + "0\nEND\n";
}

std::string maze_file(std::string_view board, std::string_view more = "turns = 'any'") {
  return level_file("abbott", "board = '''\n" + std::string(board) + "'''\n" + std::string(more));
}

std::string random_contest_maze(Random& random, int number) {
  const auto coordinate = [&] { return std::to_string(random.between(1, 9)); };
  std::string text = "M" + std::to_string(number) + '\n' + coordinate() + ' ' + coordinate() + ' ' +
                     random.pick(std::string_view("NESW")) + ' ' + coordinate() + ' ' +
                     coordinate() + '\n';
  for (int line = 0; line < 200; ++line) {
    text += coordinate() + ' ' + coordinate();
    for (int signs = random.below(6); signs > 0; --signs) {
      text += {' ', random.pick(std::string_view("NESW"))};
      for (int turns = random.pick(std::array{1, 1, 1, 1, 2, 4}); turns > 0; --turns)
        text += random.pick(std::string_view("LFR"));
    }
    text += " *\n";
  }
  return text + "0\n";
}

// A tab keeps a line from the quick reader, and a far cell keeps a maze from the lockstep search.
TEST(Abbott, TheQuickReaderAndSearchAnswerAsThePlainOnesDo) {
  Random random(1);
  std::string quick;
  std::string plain;
  for (int number = 0; number < 103; ++number) {
    const std::string maze = random_contest_maze(random, number);
    const std::string larger = replaced(replaced(maze, " *", "\t*"), "\n0\n", "\n12 12 NF *\n0\n");
    quick += number % 10 == 9 ? larger : maze;
    plain += larger;
  }
  const std::string answer = answer_to("abbott", quick);
  EXPECT_EQ(answer, answer_to("abbott", plain));
  EXPECT_THAT(answer, testing::AllOf(HasSubstr("No Solution"), HasSubstr(")\n  (")));
}

TEST(Abbott, TheQuickReaderLetsNoMistakeThrough) {
  const std::string line = "1 2 EF NLR *\n";
  const auto mistake_with = [&](const std::string& indent, const std::string& changed) {
    return mistake_in("abbott",
                      "M\n1 1 E 1 3\n" + line + indent + changed + line + line + line + "0\n");
  };
  for (std::size_t at = 0; at < line.size(); ++at) {
    for (const char wrong : std::string_view("0 *NLXU:\n")) {
      std::string changed = line;
      changed[at] = wrong;
      EXPECT_EQ(mistake_with("", changed).empty(), mistake_with(" ", changed).empty()) << changed;
    }
  }
  EXPECT_THAT(mistake_with("", "1 2 EX *\n"), HasSubstr("4:5"));
}

TEST(Abbott, AGoalOnTheEntranceNeedsALoop) {
  EXPECT_EQ(answer_to("abbott", "L\n2 1 N 2 1\n1 1 NR *\n1 2 ER *\n2 2 SR *\n0\nEND\n"),
            "L\n  (2,1) (1,1) (1,2) (2,2) (2,1)\n");
  EXPECT_EQ(answer_to("abbott", "L\n2 1 N 2 1\n0\nEND\n"), "L\n  No Solution Possible\n");
}

TEST(Abbott, RepeatedSignsMerge) {
  for (const std::string signs :
       {"1 2 ER *\n1 2 EF *\n", "1 2 EF *\n1 2 ER *\n", "1 2 ER EF *\n", "1 2 ERRFRR *\n"}) {
    EXPECT_EQ(answer_to("abbott", "M\n1 1 E 1 3\n" + signs + "0\n"), "M\n  (1,1) (1,2) (1,3)\n");
  }
}

TEST(Abbott, AnArrowOffTheGridLeadsNowhere) {
  EXPECT_EQ(answer_to("abbott", "A\n1 8 E 2 1\n1 9 ELF *\n0\nB\n1 1 N 1 2\n0\nEND\n"),
            "A\n  No Solution Possible\nB\n  No Solution Possible\n");
}

TEST(Abbott, TheWholeLineIsTheName) {
  EXPECT_EQ(answer_to("abbott", " Bob's 2nd  maze, a good long 迷路 \n1 1 E 1 2\n0\nEND\n"),
            "Bob's 2nd  maze, a good long 迷路\n  (1,1) (1,2)\n");
}

TEST(Abbott, EndInAnotherCaseIsANameUnlessItIsLast) {
  EXPECT_EQ(answer_to("abbott", "End\n1 1 E 1 2\n0\nend\n\n"), "End\n  (1,1) (1,2)\n");
  EXPECT_EQ(answer_to("abbott", "END\nanything\n"), "");
}

TEST(Abbott, NoMazeLeavesSignsForTheNext) {
  EXPECT_EQ(
      answer_to("abbott", corridor(3).substr(0, corridor(3).size() - 4) + "D\n1 1 E 1 3\n0\n"),
      "C\n  (1,1) (1,2) (1,3)\nD\n  No Solution Possible\n");
}

TEST(Abbott, PrintsTenItemsALine) {
  const std::string ten = "C\n  (1,1) (1,2) (1,3) (1,4) (1,5) (1,6) (1,7) (1,8) (1,9) (1,10)\n";
  EXPECT_EQ(answer_to("abbott", corridor(10)), ten);
  EXPECT_EQ(answer_to("abbott", corridor(11)), ten + "  (1,11)\n");
  EXPECT_THAT(ruling_on("abbott", corridor(11), replaced(ten, ")\n", ") (1,11)\n")),
              StartsWith("malformed: line 2: the line has 11 items"));
  EXPECT_THAT(ruling_on("abbott", corridor(3), "C\n  (1,1) (1,2)\n  (1,3)\n"),
              StartsWith("malformed: line 3: the route goes on after a short line"));
}

TEST(Abbott, TheJudgeAcceptsEveryShortestRoute) {
  for (const std::string middle : {"(2,1) (1,1)", "(2,3) (1,3)"}) {
    EXPECT_THAT(ruling_on("abbott", kForked, "Fork\n  (3,2) (2,2) " + middle + " (1,2)\n"),
                StartsWith("accepted"));
  }
}

TEST(Abbott, TheJudgeExplainsAWrongRoute) {
  const auto on = [](const std::string& route) {
    return ruling_on("abbott", kForked, "Fork\n  " + route);
  };
  EXPECT_EQ(on("(3,2) (2,2) (1,2)"),
            "wrong: maze 1 (\"Fork\"): step 2 goes straight on at (2,2), but the sign for arriving "
            "northwards allows only LR");
  EXPECT_THAT(on("(3,2) (3,1)"), HasSubstr("the first step must go north"));
  EXPECT_THAT(on("(3,2) (1,2)"), HasSubstr("not neighbours"));
  EXPECT_THAT(on("(2,2) (2,1)"), HasSubstr("the entrance is (3,2)"));
  EXPECT_THAT(on("(3,2) (2,2) (2,1)"), HasSubstr("the goal is (1,2)"));
  EXPECT_THAT(on("(3,2) (2,2) (2,1) (1,1) (1,2) (1,3)"),
              HasSubstr("step 5 comes after the level is won"));
  EXPECT_THAT(on("(3,2) (2,2) (2,3) (1,3) (1,4) (2,4) (2,3) (1,3) (1,2)"),
              HasSubstr("takes 8 steps, but the shortest takes 4"));
  EXPECT_THAT(on("No Solution Possible"), HasSubstr("there is one of 4 steps"));
  EXPECT_THAT(ruling_on("abbott", kForked, "Spoon\n"), HasSubstr("calls it \"Spoon\""));
  for (const std::string bad : {"(3,2)  (2,2)", "(3, 2)", "(03,2)", " (3,2)", "", "(3,2),(2,2)"}) {
    EXPECT_THAT(on(bad), StartsWith("malformed: line 2: ")) << bad;
  }
}

TEST(Abbott, NamesMistakesInTheContestFormat) {
  const auto in = [](const std::string& rest) { return mistake_in("abbott", "M\n" + rest); };
  EXPECT_THAT(in("1 1 X 1 2\n0\n"), StartsWith("2:5: unexpected \"X\", expected the direction"));
  EXPECT_THAT(in("0 1 N 1 2\n0\n"), StartsWith("2:1: \"0\" is out of range"));
  EXPECT_THAT(in("1 1 N 1 2001\n0\n"), StartsWith("2:9: \"2001\" is out of range"));
  for (const std::string sign : {"N", "F", "XF", "NX", "NXF", "NFXR", "NFXRRR", "NU", "NF*"}) {
    EXPECT_THAT(in("1 1 E 1 2\n1 2 " + sign + " *\n0\n"), StartsWith("3:5: unexpected")) << sign;
  }
  EXPECT_THAT(in("1 1 E 1 2\n1 2 EF\n1 3 EF *\n0\n"), StartsWith("3:7: the line ends too early"));
  EXPECT_THAT(in("1 1 E 1 2\nEND\n"),
              StartsWith("3:1: unexpected \"END\", expected an intersection"));
}

TEST(Abbott, ExplainsIllegalMoves) {
  const std::string maze = maze_file(">.#\n..G\n", "turns = 'no-left'");
  EXPECT_EQ(refusal_of(maze, "E E"), "2 goes east from (1,2), into a wall");
  EXPECT_EQ(refusal_of(maze, "E N"), "2 goes north from (1,2), which leads out of the maze");
  EXPECT_EQ(refusal_of(maze, "e south E"), "3 turns left at (2,2), but this maze allows only FR");
  EXPECT_THAT(refusal_of("M\n1 1 E 3 3\n0\n", "E S"), HasSubstr("no sign for arriving eastwards"));
}

TEST(Abbott, ALatticeMayLeaveCellsBlank) {
  EXPECT_EQ(
      as_toml(load(maze_file("+--+--+--+\n|> |     |\n+  +--+  +\n|      G |\n+--+--+--+\n"))),
      as_toml(load(maze_file("+-+-+-+\n|>|..|\n++-++\n..G\n++++\n"))));
}

TEST(Abbott, NamesMistakesInADrawing) {
  EXPECT_THAT(mistake_in(maze_file(">.\n.x\n")), StartsWith("6:2: unexpected \"x\""));
  EXPECT_THAT(mistake_in(maze_file(">.\n..G\n")),
              StartsWith("6:1: this row has 3 cells, expected 2"));
  EXPECT_THAT(mistake_in(maze_file(">.\nG<\n")), StartsWith("6:2: this is a second entrance"));
  EXPECT_THAT(mistake_in(maze_file(">.\n")), StartsWith("4:9: the board has no goal"));
  EXPECT_THAT(mistake_in(maze_file(">G\n", "")), HasSubstr("every cell is a dead end"));
  EXPECT_THAT(mistake_in(maze_file(">G\n", "signs = '1 3 NF'")),
              StartsWith("7:12: unexpected \"3\""));
  EXPECT_THAT(mistake_in(maze_file("+--+--+--+\n|>  |  G |\n+--+--+--+\n")),
              StartsWith("6:5: this wall is out of line"));
  EXPECT_THAT(mistake_in(maze_file("+--+--+--+\n|>G      |\n+--+--+--+\n")),
              StartsWith("6:3: this is in no cell of its own"));
  EXPECT_THAT(mistake_in(maze_file("+--+--+--+\n|>\tG |\n+--+--+--+\n")),
              StartsWith("6:1: tabs hide"));
  EXPECT_THAT(mistake_in(maze_file("+-+-+\n|> G|\n+---+\n")),
              StartsWith("7:1: this is not a whole line"));
  EXPECT_THAT(mistake_in(maze_file("+-+-+\n|> G|\n")),
              StartsWith("6:1: the board ends with a row"));
}

}  // namespace
}  // namespace gridproof::test
