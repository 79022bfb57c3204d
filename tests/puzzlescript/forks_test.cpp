// Games for PuzzleScript Plus and PuzzleScript Next.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"
#include "support/game_play.hpp"

namespace gridproof::test {
namespace {

const std::string kNextGame = R"(// The first comment decides.
homepage https://example.org/:(
OBJECTS
Background .; white // not (red
Player p; blue
a; red
t /; orange; text: (t) // t
@objects
COLLISIONLAYERS
Background
--
t @layer;
Player, a
RULES
// [ a ] -> [ ]
[ > Player | a ] -> [ > Player | > a ] // pushes (once
LEVELS
pa.//
// This does not end the level.
.....
)";

std::string next_game(const std::string& objects = "", const std::string& layer = "") {
  return replaced(replaced(kNextGame, "@objects", objects), "@layer", layer) +
         "WINCONDITIONS\nall t on a\n";
}

puzzlescript::Game fork_game_in(const std::string& text) {
  puzzlescript::Remarks remarks;
  auto game = puzzlescript::compile(text, remarks);
  if (!game || !remarks.others().empty()) throw std::runtime_error(remarks_in(text));
  return std::move(*game);
}

/// The sprite of the object s, with the last hex digit of each pixel's colour.
std::string sprite_of_s(const std::string& objects, const std::string& layer = "s",
                        const std::string& prelude = "") {
  const auto game =
      fork_game_in(replaced(next_game(objects, layer), "OBJECTS", prelude + "\nOBJECTS"));
  const auto& sprite = std::ranges::find(game.objects, "s", &puzzlescript::Object::name)->sprite;
  std::string rows;
  for_each_cell(sprite.size(), [&](Cell cell) {
    if (cell.col == 0 && cell.row > 0) rows += ' ';
    rows += sprite[cell].is_clear ? '.' : "0123456789abcdef"[sprite[cell].colour % 16];
  });
  return rows;
}

TEST(Forks, WhatChangesPlayIsRefusedByNameAndNothingElseIsReported) {
  const std::vector<std::pair<SmallGame, std::string>> games{
      {{"", "p", "", "level_select;local_radius 3"}, R"(2:1: the option "local_radius")"},
      {{"", "p", "", "mouse_left a"}, R"(1:1: the option "mouse_left")"},
      {{"", "p", "", "TAGS;====;size = big small"}, R"(1:1: the section "tags")"},
      {{"once [ a ] -> [ b ]", "p"}, R"(32:1: the keyword "once")"},
      {{"subroutine tidy", "p"}, R"(32:1: the keyword "subroutine")"},
      {{"[ a ] -> goto the end", "p"}, R"(32:10: the command "goto")"},
      {{"[ a ] -> noundo set", "p", "", "runtime_metadata_twiddling"},
       R"(32:10: the command "noundo")"},
      {{"[ a:> ] -> [ b ]", "p", "", "level_select"}, R"(32:3: the tag in "a:>")"},
      {{"[ ab ] -> [ cd ]", "p", "", "level_select"},
       R"(32:1: pairing a property's members with those of "cd")"},
      {{"", "link\ta\tOne p"}, R"(36:1: the command "link")"}};
  for (const auto& [game, refusal] : games) {
    EXPECT_EQ(remarks_on(game), "fatal:" + refusal +
                                    " is from PuzzleScript Plus or PuzzleScript Next, expected "
                                    "standard PuzzleScript\n");
  }
}

TEST(Forks, WhatOnlyChangesTheLookIsAccepted) {
  const SmallGame game{
      "global [ > Player | a ] -> [ > Player | > a ] sfx20 afx:xlate=0,1;"
      "[ a ] -> log win (or not;[ a ] -> status cancel :);[ a ] -> zoomscreen 3x3",
      "input\tRR pat goto\tStart", "all t on a",
      "level_select;tween_length 0.1;smoothscreen 9x9;runtime_metadata_twiddling;TAGS;MAPPINGS"};
  const std::string text = replaced(game.text(), "SOUNDS", "SOUNDS\na move 123:5 afx:ease");
  EXPECT_EQ(remarks_in(text), "");
  EXPECT_EQ(board_in(text, "R"), ".pa");
}

TEST(Forks, SlashesStartCommentsIfTheFirstCommentHasThem) {
  EXPECT_EQ(remarks_in(next_game()), "");
  EXPECT_EQ(board_in(next_game(), "RR"), "..pat .....");
  // The official engine only drops the slashes.
  EXPECT_EQ(board_after({"// [ a ] -> [ b ]", "pa"}, "A"), "pb");
  EXPECT_EQ(board_after({"// [ a ] -> [ b ]", "pa", "", "(first);// second"}, "A"), "pb");
}

TEST(Forks, CaseCountsInNamesAndSymbolsButNotInKeywords) {
  const SmallGame small{
      "RIGHT [ > Player | A ] -> [ > player | > A ] SFX1;LATE [ V NO t ] -> [ c ]", "pA.aV", "NO V",
      "Case_Sensitive", "Big = A OR V"};
  const std::string text = replaced(replaced(small.text(), "LEGEND", "A\nRED\nV\nBlue\nLegend"),
                                    "Wall, ab", "Wall, ab, Big");
  EXPECT_EQ(remarks_in(text), "");
  const Replay replay = level_of(text)->replay(moves_of("R"));
  EXPECT_EQ(replay.status, Status::won);
  std::string tops;
  for (const auto cells = replay.cells.value_or(Grid<std::vector<std::string>>());
       auto names : cells.cells()) {
    std::erase(names, "Background");
    tops += names.empty() ? ". " : names.front() + ' ';
  }
  EXPECT_EQ(tops, ". Player A a c ");
  EXPECT_EQ(level_of(text)->outline().board, "pA.aV\n");
  EXPECT_THAT(remarks_in(replaced(text, "[ c ]", "[ C ]")),
              testing::HasSubstr(R"("C" is not defined)"));
}

TEST(Forks, OtherRulesAreSplitInTheGamesDialect) {
  const auto words_of = [](const std::string& prelude) {
    puzzlescript::Remarks remarks;
    const puzzlescript::Source source(SmallGame{"", "p", "", prelude}.text(), remarks);
    std::string words;
    for (const auto& line : source.rule_lines_of("[ Ab ] // No\n// More", remarks)) {
      for (const auto& token : line.before_comment().tokens()) words += token.text + ' ';
    }
    return words;
  };
  EXPECT_EQ(words_of(""), "[ ab ] // no // more ");
  EXPECT_EQ(words_of("// Next;case_sensitive"), "[ Ab ] ");
}

TEST(Forks, SpritesAreCopiedAndTransformed) {
  const std::string hook = "b; #001 #002\n001..\n0....\n.....\n.....\n.....\n\n";
  const auto copy = [&](const std::string& transforms) {
    return sprite_of_s(hook + "s; #003 #004\ncopy:b " + transforms, "s b");
  };
  EXPECT_EQ(copy(""), "334.. 3.... ..... ..... .....");
  EXPECT_EQ(copy("flip:right"), "..433 ....3 ..... ..... .....");
  EXPECT_EQ(copy("-"), "..... ..... ..... 3.... 334..");
  EXPECT_EQ(copy("rot:up:right"), "...33 ....3 ....4 ..... .....");
  EXPECT_EQ(copy("rot:right:up"), "..... ..... 4.... 3.... 33...");
  EXPECT_EQ(copy("shift:left"), "34..3 ....3 ..... ..... .....");
  EXPECT_EQ(copy("translate:left:1 translate:down:2"), "..... ..... 34... ..... .....");
  EXPECT_EQ(sprite_of_s("s copy:b\n#005 #006\n\n" + hook, "s b"), "556.. 5.... ..... ..... .....");
}

TEST(Forks, SpritesHaveAnySizeAndManyColours) {
  EXPECT_EQ(sprite_of_s("s; #001\n0\n00"), "..... ..... ..... 1.... 11...");
  EXPECT_EQ(sprite_of_s("s; #001\n000000\n.\n.\n.\n.\n....00"), "..... ..... ..... ..... ....1");
  EXPECT_EQ(sprite_of_s("s; #001 #002f\n01", "s", "sprite_size 2x1"),
            "11222 11222 11222 11222 11222");
  EXPECT_EQ(sprite_of_s("s; #000 #001 #002 #003 #004 #005 #006 #007 #008 #009 #00a #00b\nBa9"),
            "..... ..... ..... ..... ba9..");
  EXPECT_EQ(sprite_of_s("s; red; text: S", "s", "color_palette ega red #007"),
            "77777 77777 77777 77777 77777");
  EXPECT_EQ(sprite_of_s("s canvas:2,1\n{\"fillStyle\":\"rgb(1,2,3)\"}"),
            "ddddd ddddd ddddd ddddd ddddd");
}

TEST(Forks, MistakesInSpritesAreNamed) {
  EXPECT_EQ(remarks_in(next_game("s; red; copy:nobody", "s")),
            ":8:9: warning: there is no object \"nobody\" to copy\n");
  EXPECT_THAT(remarks_in(next_game("s; red; rot:sideways", "s")),
              testing::StartsWith(R"(:8:9: warning: "rot:sideways" is ignored)"));
  EXPECT_THAT(remarks_in(next_game("s; red\n..1", "s")),
              testing::StartsWith(":9:3: warning: a pixel should be . or the number of a colour"));
  std::string huge = "s; red\n" + std::string(10'000, '0');
  for (int row = 0; row < 10'000; ++row) huge += "\n0";
  EXPECT_THAT(remarks_in(next_game(huge, "s")),
              testing::StartsWith("fatal:8:1: with this object the sprites"));
}

}  // namespace
}  // namespace gridproof::test
