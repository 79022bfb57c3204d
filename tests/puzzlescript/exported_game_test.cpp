#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "gridproof/app/document.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "support/game_play.hpp"

namespace gridproof::test {
namespace {

const std::string kExportedSource = SmallGame{"[ > Player | a ] -> [ > Player | > a ]", "pat",
                                              "all t on a", R"(title Café "\" $& sourceCode="x")"}
                                        .text();

/// Like a real export, it has an engine that mentions the variable and the headings.
std::string page_that_ends(const std::string& script) {
  return "<!DOCTYPE html>\n<html><script>function f(sourceCode){sourceCode=\"\";return "
         "sourceCode==`\nOBJECTS\nLEGEND\nRULES\n`}</script>\n<script>" +
         script;
}

std::string page_with(const std::string& source, const std::string& start = "const sourceCode=") {
  return page_that_ends(start + nlohmann::json(source).dump(-1, ' ', true) +
                        ";compile([\"restart\"],sourceCode);</script></html>\n");
}

TEST(ExportedGame, OpensAsItsSource) {
  for (const std::string& page :
       {page_with(kExportedSource), page_with(kExportedSource, "var sourceCode =\n  "),
        page_with(replaced(kExportedSource, "\n", "\r\n"))}) {
    for (const Kind* kind : std::array<const Kind*, 2>{nullptr, find_kind("puzzlescript")}) {
      const app::Document document = app::open_document("game.html", {page, {}, {}}, kind);
      EXPECT_EQ(document.text, kExportedSource);
      EXPECT_EQ(document.pack.first_lines, load(kExportedSource).first_lines);
    }
    EXPECT_EQ(board_in(page, "R"), ".pa");
    EXPECT_EQ(read_pack(page, *find_kind("puzzlescript")).levels.size(), 1);
  }
}

TEST(ExportedGame, HasItsMistakesOnTheLinesOfTheSource) {
  const std::string source = replaced(kExportedSource, "> a ]", "> z ]");
  EXPECT_THAT(remarks_in(source), testing::HasSubstr(R"("z" is not defined)"));
  EXPECT_EQ(remarks_in(page_with(source)), remarks_in(source));
}

TEST(ExportedGame, IsRefusedIfItIsMissingOrDamaged) {
  using testing::HasSubstr;
  const std::string page = page_with(kExportedSource);
  const std::string damaged = "7:26: the game in this page is cut short or damaged";
  EXPECT_THAT(mistake_in(page.substr(0, page.size() - 200)), HasSubstr(damaged));
  EXPECT_THAT(mistake_in(replaced(page, "\\u00e9", "\\u00")), HasSubstr(damaged));
  EXPECT_THAT(mistake_in(page_that_ends("")), HasSubstr("holds no PuzzleScript game"));
  EXPECT_THAT(mistake_in("<html><p>Hello</p></html>"), HasSubstr("holds no PuzzleScript game"));
  EXPECT_THAT(mistake_in(page_that_ends("var loadableGameDat={};setGameState(loadableGameDat)")),
              HasSubstr("holds only a compiled PuzzleScript game"));
}

}  // namespace
}  // namespace gridproof::test
