#include "gridproof/app/edit.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "gridproof/formats/revision.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

std::string table_of(const Level& level) { return level.outline().board; }

/// A stroke or a change of size. Empty if it is refused.
std::optional<Revision> random_revision(const std::string& text, const Pack& pack,
                                        std::size_t index, Random& random) {
  const auto [brushes, size, longest_side] = pack.levels[index]->paintable().palette();
  try {
    if (random.below(8) == 0) {
      return app::resized(text, pack, index,
                          {size.rows + random.between(-1, 1), size.cols + random.between(-1, 1)});
    }
    return app::repainted(text, pack, index,
                          {brushes[random.below(static_cast<int>(brushes.size()))].name,
                           {random.below(size.rows), random.below(size.cols)},
                           kHeadings[random.below(4)]});
  } catch (const Unsupported&) {
    return std::nullopt;
  }
}

TEST(Painting, LeavesAValidFileWithItsCommentsAndOtherLevels) {
  constexpr int kStrokes = 60;
  Random random(1);
  std::vector<std::filesystem::path> paths = files_in("examples", ".toml");
  paths.emplace_back("examples/vexed.vxl");
  paths.emplace_back("examples/sokoban.xsb");
  for (const auto& path : paths) {
    std::string text = contents_of(path);
    const std::string first_line = text.substr(0, text.find('\n'));
    int changes = 0;
    for (int stroke = 0; stroke < kStrokes; ++stroke) {
      const Pack before = load(text);
      const std::size_t index = stroke % before.levels.size();
      const auto revision = random_revision(text, before, index, random);
      if (!revision) continue;
      text = revision->text;
      const Pack after = load(text);
      ASSERT_FALSE(after.error) << text;
      ASSERT_EQ(after.levels.size(), before.levels.size());
      for (std::size_t other = 0; other < after.levels.size(); ++other) {
        const bool is_same = table_of(*after.levels[other]) == table_of(*before.levels[other]);
        EXPECT_TRUE(is_same || other == index) << text;
        EXPECT_EQ(after.levels[other]->name(), before.levels[other]->name());
        changes += is_same ? 0 : 1;
      }
    }
    EXPECT_GT(changes, kStrokes / 6) << path;
    EXPECT_THAT(text, testing::StartsWith(first_line));
  }
}

TEST(Painting, AStrokeChangesOnlyItsKey) {
  const std::string text = level_file("mayan", "moves = 1  # tight\nboard = '1 . 1 1'  # flat\n");
  const Revision revision = app::repainted(text, load(text), 0, {"2", {0, 1}});
  EXPECT_TRUE(revision.is_in_place);
  EXPECT_EQ(revision.text, replaced(text, "'1 . 1 1'", "'''\n1 2 1 1\n'''"));
}

constexpr std::string_view kPack =
    "# Author: Nobody\n# URL: none\n"
    "7;Ledge;10/10/10/10/10/3a~~4/3ba~b3/10;DfEg\n"
    "# The second is written loosely.\n"
    "9; Pit ; 10/10/10/10/10/10/3A~A4/10 ;Dg;\n";

TEST(Painting, AStrokeInAVexedPackChangesOnlyItsBoard) {
  const std::string text(kPack);
  EXPECT_EQ(app::repainted(text, load(text), 0, {"erase", {5, 6}}).text,
            replaced(text, "3a~~4", "3a~~~3"));
  const Revision revision = app::repainted(text, load(text), 1, {"wall", {6, 4}});
  EXPECT_TRUE(revision.is_in_place);
  EXPECT_EQ(revision.text, replaced(text, "3A~A4", "3a1a4"));
}

TEST(Painting, ABoardTooLargeForItsPackGoesToALevelFileUnderTheSameHeader) {
  const Revision revision = app::resized(kPack, load(kPack), 0, {9, 10});
  EXPECT_FALSE(revision.is_in_place);
  for (const std::string& text : {revision.text, revision.unpainted}) {
    EXPECT_THAT(text, testing::StartsWith("# Author: Nobody\n# URL: none\nformat = 1\n"));
    EXPECT_EQ(load(text).levels.size(), 2);
  }
}

TEST(Painting, AContestInputBecomesALevelFile) {
  const Revision revision = app::resized("4\n", load("4\n"), 0, {5, 5});
  EXPECT_FALSE(revision.is_in_place);
  EXPECT_EQ(level_of(revision.text)->paintable().palette().size, (Size{5, 5}));
}

TEST(Painting, RefusesWhatIsNoStroke) {
  const std::string text = contents_of("examples/mayan.toml");
  const Pack pack = load(text);
  EXPECT_THROW(app::repainted(text, pack, 0, {"roller", {0, 0}}), Unsupported);
  EXPECT_THROW(app::repainted(text, pack, 0, {"1", {-1, 0}}), Unsupported);
  EXPECT_THROW(app::resized(text, pack, 0, {0, 3}), Unsupported);
  EXPECT_THROW(app::resized(text, pack, 0, {3, 100'000}), Unsupported);
  const std::string game = contents_of("examples/vault.txt");
  EXPECT_THROW(app::repainted(game, load(game), 0, {"add roller", {0, 0}}), Unsupported);
}

}  // namespace
}  // namespace gridproof::test
