// A mistake is blamed on the place where it is, though nobody has said what kind the file is.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "gridproof/base/text.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Blame, ATypoNearTheTopIsNoTitle) {
  EXPECT_THAT(mistake_in("A\n1 l E 1 2\n0\nB\n1 1 E 1 2\n0\nEND\n"),
              StartsWith("2:3: unexpected \"l\""));
  EXPECT_THAT(mistake_in("l\n1 0\n1 0\n0\n1 0\n0\n"),
              StartsWith("1:1: unexpected \"l\", expected the number of moves"));
  const std::string level = ";A;10/10/10/10/10/1a~a6/10/10;bF\n";
  EXPECT_THAT(mistake_in("# a\n# b\n# c\nO" + level + "1" + level), StartsWith("4:1: unexpected"));
  EXPECT_THAT(mistake_in("# a\nAuthor: b\n0" + level), StartsWith("2:1: unexpected"));
  // Its second line looks like a maze's.
  EXPECT_THAT(mistake_in("3\n1 2 E\n4 5 6\n7 8 9\n"), StartsWith("2:5: unexpected \"E\""));
}

TEST(Blame, TheFirstRowOfABoardMayBeTheWrongOne) {
  EXPECT_THAT(mistake_in(level_file("mayan", "board = '''\n....\n...\n1.1\n'''")),
              StartsWith("5:1: this row has 4 cells, expected 3"));
  for (const std::string top : {"+-+--", "--+-+"}) {
    const std::string board = top + "\n|> .|\n+ + +\n|. G|\n+-+-+\n";
    EXPECT_THAT(mistake_in(level_file("abbott", "board = '''\n" + board + "'''")),
                StartsWith("5:1: this is not a whole line of corners"));
  }
}

TEST(Blame, ATitleIsCalledOne) {
  auto samples = files_in("examples/contest", ".in");
  samples.emplace_back("examples/vexed.vxl");
  for (const auto& sample : samples) {
    for (const std::string title : {"Week 12\n", "Input:\n\n", "My levels\n=========\n", "test1\n"})
      EXPECT_THAT(mistake_in(title + contents_of(sample)),
                  testing::AllOf(StartsWith("1:1:"), HasSubstr("looks like a title")))
          << title << sample;
  }
}

/// Replaces or inserts one character. None that would make another number, end a line, or open or
/// close a string: such a text is right where the typo is, and goes wrong only later.
std::optional<std::pair<std::string, std::int64_t>> with_typo(std::string text, std::size_t reach,
                                                              Random& random) {
  constexpr std::string_view kTypos = "lOxq,!$";
  const auto at = static_cast<std::size_t>(random.below(static_cast<int>(reach)));
  if (std::string_view("\n'\"").find(text[at]) != std::string_view::npos) return std::nullopt;
  const std::int64_t line = 1 + std::ranges::count(text.substr(0, at), '\n');
  text.replace(at, random.below(2), 1, kTypos[random.below(static_cast<int>(kTypos.size()))]);
  return std::pair(std::move(text), line);
}

TEST(Blame, EachTypoInASampleIsBlamedOnItsLine) {
  Random random(1);
  for (const std::string_view extension : {".in", ".vxl", ".toml"}) {
    for (const auto& sample : files_in("examples", extension)) {
      const std::string text = contents_of(sample);
      int refused = 0;
      for (int i = 0; i < 300; ++i) {
        // Half are near the top, from which the kind is told.
        const std::size_t reach = i % 2 == 0 ? text.size() : std::min<std::size_t>(text.size(), 40);
        const auto typo = with_typo(text, reach, random);
        const auto error = typo ? load(typo->first).error : std::nullopt;
        if (!typo || !error) continue;
        ++refused;
        ASSERT_EQ(error->place().line, typo->second) << error->what() << '\n' << typo->first;
        // What is left of a comment without its # is as good as a title.
        if (text.starts_with('#') && typo->second == 1) continue;
        ASSERT_THAT(error->what(), testing::Not(HasSubstr("like a title"))) << typo->first;
      }
      EXPECT_GT(refused, 30) << sample;
    }
  }
}

TEST(Blame, NoLengthOfCommentsHidesTheKind) {
  const std::string comments = replaced(std::string(5000, '.'), ".", "# notes, e.g. a.b = c\n");
  for (const std::string sample : {"examples/mayan.toml", "examples/vexed.vxl"}) {
    EXPECT_EQ(mistake_in(comments + contents_of(sample)), "none");
  }
  EXPECT_THAT(mistake_in(comments + level_file("mayan", "bord = '1'")), StartsWith("5004:1:"));
  EXPECT_EQ(mistake_in('(' + comments + ")\n" + contents_of("examples/vault.txt")), "none");
  for (const auto& sample : files_in("examples/contest", ".in"))
    EXPECT_EQ(mistake_in(std::string(100'000, '\n') + contents_of(sample)), "none");
}

TEST(Blame, NoBreakSpacesAreSpacesOutsideStringsAndStayInside) {
  const std::string file = level_file(
      "mayan", "name\u00a0=\u00a0\"a\u00a0\\\"\u00a0#\"\u00a0# it's\nboard\u00a0= '''.'''\u00a0");
  EXPECT_EQ(level_of(file)->name(), "a\u00a0\"\u00a0#");
}

}  // namespace
}  // namespace gridproof::test
