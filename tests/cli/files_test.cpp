// The real program on whole collections: outside data, our examples, and the manual.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

#include "gridproof/base/text.hpp"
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
      EXPECT_EQ(run({"solve", file, "--svg", scratch.path("a.svg")}).code, 0) << file;
      EXPECT_EQ(fault_in_svg(contents_of(scratch.path("a.svg"))), "") << file;
    }
  }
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
