// The real program on whole collections: outside data, our examples, and the manual.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <set>

#include "gridproof/base/text.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

class OutsideData : public testing::Test {
 protected:
  void SetUp() override {
    const char* const folder = std::getenv("GRIDPROOF_TEST_DATA");
    if (folder == nullptr || *folder == '\0') GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
    folder_ = folder;
  }

  /// Each input is in a folder named for its kind, beside its answer if it has one.
  void check_answers(const std::string& subfolder) const {
    for (const auto& input : files_in(folder_ / subfolder, ".in")) {
      SCOPED_TRACE(input);
      const std::string kind = input.parent_path().filename();
      const Result ours = run({"answer", kind, input});
      EXPECT_EQ(ours.code, 0);
      EXPECT_EQ(run({"judge", kind, input, "-"}, ours.out).code, 0);
      EXPECT_LE(run({"solve", input, "--json"}).code, 1);

      const auto answer = std::filesystem::path(input).replace_extension(".ans");
      if (!exists(answer)) continue;
      EXPECT_EQ(run({"judge", kind, input, answer, answer}).code, 0);
      const bool has_one_right_answer = kind != "abbott" && kind != "road-to-1600";
      if (has_one_right_answer) {
        EXPECT_EQ(split_words(ours.out), split_words(contents_of(answer)));
      }
    }
  }

 private:
  std::filesystem::path folder_;
};

/// What stands between the fences of each block in a language.
std::vector<std::string> blocks_in(const std::string& page, const std::string& language) {
  const std::string fence = "```" + language + '\n';
  std::vector<std::string> blocks;
  for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
    at += fence.size();
    blocks.push_back(page.substr(at, page.find("```", at) - at));
  }
  return blocks;
}

TEST_F(OutsideData, EveryContestFileGetsARightAnswer) { check_answers("contest"); }

TEST_F(OutsideData, EveryWorkloadGetsARightAnswer) { check_answers("workloads"); }

TEST(Examples, AllAreSolvedAndDrawn) {
  const Scratch scratch;
  for (const std::string_view extension : {".toml", ".in", ".vxl", ".txt"}) {
    for (const auto& file : files_in("examples", extension)) {
      if (file.filename() == "CMakeLists.txt") continue;
      EXPECT_EQ(run({"solve", file, "--svg", scratch.path("a.svg")}).code, 0) << file;
      EXPECT_EQ(fault_in_svg(contents_of(scratch.path("a.svg"))), "") << file;
    }
  }
}

TEST(Manual, TheGuidesCommandsPrintWhatItShows) {
  const Scratch scratch;
  std::filesystem::copy("examples", scratch.path("examples"),
                        std::filesystem::copy_options::recursive);
  int commands = 0;
  for (const std::string& block : blocks_in(contents_of("docs/guide.md"), "console")) {
    for (std::size_t at = 0; at < block.size(); ++commands) {
      const std::size_t output = block.find('\n', at) + 1;
      const std::size_t end = std::min(block.find("\n$ ", output - 1), block.size() - 1) + 1;
      const std::string command = block.substr(at + 2, output - at - 3);
      const std::string printed = run_script(command, scratch).out;
      // An ellipsis stands for a picture.
      std::string shown = block.substr(output, end - output);
      if (shown.ends_with("...\n")) shown.resize(shown.size() - 4);
      EXPECT_EQ(shown.size() == end - output ? printed : printed.substr(0, shown.size()), shown)
          << command;
      at = end;
    }
  }
  EXPECT_GE(commands, 8);
}

TEST(Manual, TheRecipeForShardsGivesEachLevelOnceWithItsVerdict) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch.path("levels"));
  for (const auto& file : files_in("examples", ".toml"))
    std::filesystem::copy(file, scratch.path("levels"));
  const auto results_of = [&](const std::string& script) {
    std::multiset<std::string> results;
    for (const json& level : objects_in(run_script(script, scratch)))
      results.insert(json{level["file"], level["level"], level["verdict"], level["length"]}.dump());
    return results;
  };
  const std::string recipe =
      blocks_in(contents_of("docs/audits.md"), "sh").at(0) + "cat results.jsonl";
  const auto whole = results_of("gridproof solve levels/*.toml --json");
  EXPECT_GT(whole.size(), 15);
  EXPECT_EQ(results_of(recipe), whole);

  // Shards that update one baseline side by side lose nothing of each other's.
  EXPECT_EQ(results_of(replaced(recipe, "solve", "check --update")), whole);
  EXPECT_EQ(run_script("gridproof check levels/*", scratch).code, 0);
  EXPECT_EQ(results_of(replaced(recipe, "solve", "check")), whole);
  const std::string analysis = "analyse levels/abbott.toml";
  EXPECT_EQ(results_of(replaced(recipe, "solve levels/*.toml", analysis)),
            results_of("gridproof " + analysis + " --json"));
}

TEST(Manual, EveryLevelFileInItIsSolvable) {
  auto pages = files_in("docs", ".md");
  pages.emplace_back("README.md");
  int count = 0;
  for (const auto& page : pages) {
    for (const std::string& block : blocks_in(contents_of(page), "toml")) {
      const Result result = run({"solve", "-"}, block);
      EXPECT_EQ(result.code, 0) << page << '\n' << result.err << result.out;
      ++count;
    }
  }
  EXPECT_GT(count, 5);
}

}  // namespace
}  // namespace gridproof::test
