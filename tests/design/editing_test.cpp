// Painting a game's maps, and rearranging the levels of a file in each format.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/app/edit.hpp"
#include "gridproof/app/play_session.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"
#include "support/games.hpp"

namespace gridproof::test {
namespace {

using Order = std::vector<std::optional<std::size_t>>;

std::string after_stroke(const std::string& text, const std::string& brush, Cell cell) {
  return app::repainted(text, load(text), 0, {brush, cell}).text;
}

Revision in_order(const std::string& text, const Order& order) {
  return app::rearranged(text, load(text), order);
}

std::string levels_section_of(const std::string& text) {
  return text.substr(text.find("LEVELS\n") + 7);
}

std::string game_with_levels(const std::string& levels) {
  const std::string_view starter = find_kind("puzzlescript")->starter;
  return std::string(starter.substr(0, starter.find("LEVELS\n") + 7)) + levels;
}

TEST(PaintingAGame, ChangesOnlyThePaintedCellAndKeepsTheCaseOfTheMaps) {
  const std::string text =
      game_with_levels("(note)\n  #####\n  #p.O# (beside)\n(between)\n  #*.o#\n\nmessage Bye");
  EXPECT_EQ(after_stroke(text, "target", {2, 2}), replaced(text, "#*.o#", "#*Oo#"));
  EXPECT_EQ(after_stroke(text, "wall", {1, 2}), replaced(text, "#p.O#", "#p#O#"));
  EXPECT_EQ(after_stroke(text, "add target", {2, 3}), text);
}

TEST(PaintingAGame, TheLegendGainsAnEntryOnlyIfItMust) {
  const std::string text = game_with_levels("P*OO\n");
  const std::string once = after_stroke(text, "add crate", {0, 2});
  EXPECT_EQ(once, replaced(replaced(text, "O = Target\n", "O = Target\nc = target and crate\n"),
                           "P*OO", "P*cO"));
  EXPECT_EQ(after_stroke(once, "add crate", {0, 3}), replaced(once, "P*cO", "P*cc"));
  EXPECT_EQ(after_stroke(text, "add wall", {0, 1}), replaced(text, "P*OO", "P#OO"));
}

TEST(PaintingAGame, EveryBrushPutsItsObjectsIntoTheCell) {
  for (const char* const file : {"examples/vault.txt", "examples/lantern-keeper.txt"}) {
    const std::string text = contents_of(file);
    for (const Brush& brush : load(text).levels[0]->paintable().palette().brushes) {
      // With no rules, the first position is the map itself.
      const std::string painted = after_stroke(text, brush.name, {1, 1});
      const std::string inert = painted.substr(0, painted.find("RULES")) + "RULES\n" +
                                painted.substr(painted.find("WINCONDITIONS"));
      const auto cells = level_of(inert)->replay({}).cells.value_or(Grid<MoveList>({2, 2}));
      for (const std::string_view word : split_words(brush.name)) {
        if (word == "add" || word == "and") continue;
        EXPECT_THAT(cells[(Cell{1, 1})], testing::Contains(word)) << brush.name;
      }
    }
  }
}

TEST(PaintingAGame, ResizingKeepsTheWallRoundTheLevel) {
  const std::string text = game_with_levels("#####\n#P*O#\n##### (floor)\n\nmessage Bye\n");
  const std::string larger = app::resized(text, load(text), 0, {4, 6}).text;
  EXPECT_EQ(levels_section_of(larger), "######\n#P*O.#\n#....#\n###### (floor)\n\nmessage Bye\n");
  EXPECT_EQ(app::resized(larger, load(larger), 0, {3, 5}).text, text);
}

TEST(Arranging, AGamesCommentsGoAlongAndItsMessagesStay) {
  const std::string text =
      game_with_levels("\nmessage one\n(First)\nP*O\n\nmessage two\n\nP*.O\n\nmessage end\n");
  EXPECT_EQ(levels_section_of(in_order(text, {1, 0}).text),
            "\nmessage one\nP*.O\n\nmessage two\n\n(First)\nP*O\n\nmessage end\n");
  EXPECT_EQ(levels_section_of(in_order(text, {0}).text),
            "\nmessage one\n(First)\nP*O\n\nmessage two\n\n\nmessage end\n");
  EXPECT_EQ(levels_section_of(in_order(text, {0, 0, 1}).text),
            "\nmessage one\n(First)\nP*O\n\n(First)\nP*O\n\nmessage two\n\nP*.O\n\nmessage end\n");
}

TEST(Arranging, ANewMapHasOnlyTheEdgeAndThePlayer) {
  const std::string text = game_with_levels("#####\n#P*O#\n#####\n");
  EXPECT_EQ(in_order(text, {0, std::nullopt}).text, text + "\n#####\n#P..#\n#####\n");
}

TEST(Arranging, ASokobanLevelTakesItsTitleAndNotesAlong) {
  const std::string one = "#####\n#@$.#\n#####\n";
  const std::string two = "######\n#@$ .#\n######\n";
  for (const auto& [first, second] : {std::pair("; 1\n\n" + one, "; 2\n\n" + two),
                                      {one + "Title: One\nAuthor: A\n", two + "Title: Two\n"},
                                      {"One\n" + one + "Solution\nR\n", "Two\n" + two}}) {
    const Revision swapped =
        in_order(fmt::format("Collection: C\n\n{}\n{}", first, second), {1, 0});
    EXPECT_EQ(swapped.text, fmt::format("Collection: C\n\n{}\n{}", second, first));
  }
}

TEST(Arranging, APacksOpeningCommentsOutliveItsFirstLevel) {
  const std::string head = "; Pack\n\n; By someone\n;\n";
  const std::string second = "; 2\n\n######\n#@$ .#\n######\n\n";
  EXPECT_EQ(in_order(head + "; 1\n\n#####\n#@$.#\n#####\n\n\n" + second, {1}).text, head + second);
}

TEST(Arranging, CommentsThatStandApartOutliveTheLevelAbove) {
  const std::string head = "format = 1\nkind = 'escape'\n\n";
  const std::string rest = "\n# World 2\n\n[[level]]\nboard = 'S..G'\n\n# Licence\n";
  EXPECT_EQ(in_order(head + "[[level]]\nboard = 'S.G'\n# Easy\n" + rest, {1}).text, head + rest);
}

TEST(Arranging, AVexedPackIsNumberedAfresh) {
  const std::string text = in_order(contents_of("examples/vexed.vxl"), {2, std::nullopt, 0}).text;
  EXPECT_THAT(text, testing::MatchesRegex(
                        "# Author[^;]*\n0;Cellar[^\n]*\n1;New level[^\n]*\n2;Doorstep[^\n]*\n"));
}

TEST(Arranging, EveryExampleCanBeTurnedRoundAndBackAndGainALevel) {
  for (const auto& file : files_in("examples", "")) {
    if (!std::filesystem::is_regular_file(file)) continue;
    SCOPED_TRACE(file);
    const std::string text = contents_of(file);
    const Pack pack = load(text);
    Order order;
    for (std::size_t index = pack.levels.size(); index-- > 0;) order.emplace_back(index);
    const Revision reversed = in_order(text, order);
    EXPECT_TRUE(reversed.is_in_place);
    EXPECT_EQ(load(reversed.text).levels.front()->outline().board,
              pack.levels.back()->outline().board);
    EXPECT_EQ(in_order(reversed.text, order).text, text);
    const Revision longer = in_order(text, {0, std::nullopt});
    EXPECT_TRUE(longer.is_in_place);
    EXPECT_EQ(load(longer.text).levels.size(), 2);
  }
}

TEST(Arranging, AContestsInputBecomesALevelFileAndNoFileIsLeftEmpty) {
  const std::string text = contents_of("examples/contest/mayan.in");
  const Revision copy = in_order(text, {0, 0});
  EXPECT_FALSE(copy.is_in_place);
  EXPECT_EQ(load(copy.text).levels.size(), 2);
  EXPECT_THROW(in_order(text, {}), Unsupported);
  EXPECT_THROW(in_order(text, {1}), Unsupported);
}

TEST(Starters, EachKindHasOneThatIsDetectedAndCanBePainted) {
  for (const Kind* const kind : all_kinds()) {
    const Pack pack = load(std::string(kind->starter));
    ASSERT_FALSE(pack.error) << kind->name;
    EXPECT_EQ(pack.kind, kind);
    EXPECT_THAT(pack.remarks, testing::IsEmpty());
    const Level& level = *pack.levels.at(0);
    EXPECT_FALSE(level.paintable().palette().brushes.empty());
    EXPECT_TRUE(!level.has_moves() || level.solve({}).verdict == Verdict::optimal) << kind->name;
  }
}

TEST(Substituting, ALevelKeepsItsName) {
  const std::string text = contents_of("examples/mayan.toml");
  const Pack pack = load(text);
  const Pack changed = load(app::substituted(text, pack, 0, *pack.levels[1]).text);
  EXPECT_EQ(changed.levels[0]->name(), pack.levels[0]->name());
  EXPECT_EQ(changed.levels[0]->outline().board, pack.levels[1]->outline().board);
}

TEST(PlayingAGame, AKeyThatChangesNothingIsNotCounted) {
  const auto level = level_of(game_with_levels("#P.*O\n"));
  app::PlaySession session(*level);
  for (const Heading heading : {Heading::west, Heading::east, Heading::north})
    session.apply({.type = app::Input::Type::direction, .heading = heading});
  EXPECT_THAT(session.state().moves, testing::ElementsAre("R"));
}

}  // namespace
}  // namespace gridproof::test
