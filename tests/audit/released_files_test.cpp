// Files that a released gridproof wrote. Users keep theirs, so these must open, whole, for good.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/formats/baseline_file.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

const std::filesystem::path kReleased = "tests/released/203581a";

TEST(ReleasedFiles, ALevelFileLosesNothingOnItsWayThrough) {
  const auto files = files_in(kReleased, ".toml");
  ASSERT_EQ(files.size(), 6);
  for (const auto& file : files) {
    const std::string text = contents_of(file);
    EXPECT_EQ(as_toml(load(text)), text) << file;
  }
}

TEST(ReleasedFiles, ABaselineLosesNothingAndStillMatchesItsLevels) {
  const auto baselines = files_in(kReleased, ".json");
  ASSERT_EQ(baselines.size(), 7);
  for (const auto& baseline : baselines) {
    const std::string text = contents_of(baseline);
    EXPECT_EQ(baseline_text(read_baseline(text)), text) << baseline;
    const Result result = run({"check", replaced(baseline, ".baseline.json", ""), "--json"});
    EXPECT_EQ(result.code, 0) << baseline << result.out;
    EXPECT_EQ(objects_in(result).size(), json::parse(text)["levels"].size()) << baseline;
  }
}

TEST(ReleasedFiles, AShortUpdateKeepsTheProofsOfAGame) {
  const Scratch scratch;
  const std::string game = scratch.write("game.txt", contents_of(kReleased / "game.txt"));
  const std::string text = contents_of(kReleased / "game.txt.baseline.json");
  const std::string baseline = scratch.write("game.txt.baseline.json", text);
  EXPECT_EQ(run({"check", game, "--update", "--level", "1", "--memory", "1M"}).code, 0);
  EXPECT_EQ(contents_of(baseline), text);
  EXPECT_EQ(run({"check", game, "--update", "--level", "2", "--memory", "1M"}).code, 0);
  EXPECT_EQ(read_baseline(contents_of(baseline)).records.at(1).verdict, Verdict::unsolvable);
}

TEST(ReleasedFiles, AnUnprovedLevelIsKnownToBeUntouched) {
  const Pack pack = load(contents_of(kReleased / "game.txt"));
  const Baseline baseline = read_baseline(contents_of(kReleased / "game.txt.baseline.json"));
  EXPECT_EQ(is_untouched(*pack.levels.at(2), baseline.records.at(2)), true);
  EXPECT_EQ(is_untouched(*pack.levels.at(3), baseline.records.at(2)), false);
}

}  // namespace
}  // namespace gridproof::test
