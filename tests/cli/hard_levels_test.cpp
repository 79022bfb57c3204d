#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "gridproof/base/text.hpp"
#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

/// Easy to clear, and far beyond a proof.
std::string roomy_levels(int count) {
  std::string text = "format = 1\nkind = 'vexed'\n";
  for (int i = 0; i < count; ++i) {
    text +=
        "[[level]]\nboard = '''\n"
        "a.b.c.d..e.f.g.h\n#.#.#.#..#.#.#.#\n................\nh.g.f.e..d.c.b.a\n###.###..###.###"
        "\n'''\n";
  }
  return text;
}

std::vector<nlohmann::json> results_of(const Result& result) {
  std::vector<nlohmann::json> objects;
  for_each_line(result.out, [&](std::string_view line) {
    objects.push_back(nlohmann::json::parse(line));
    objects.back().erase("seconds");
  });
  return objects;
}

TEST(HardLevels, AnyIsEnoughOnlyIfAskedFor) {
  const Result any = run({"solve", "-", "--json", "--any"}, roomy_levels(1));
  EXPECT_EQ(any.code, 0);
  const auto result = results_of(any).at(0);
  EXPECT_EQ(result["verdict"], "solved");
  EXPECT_LT(result["lower_bound"], result["length"]);
  EXPECT_FALSE(result.contains("limit"));
}

TEST(HardLevels, AMemoryLimitLeavesBothBoundsAndIsKept) {
  const Result result = run({"solve", "-", "--memory", "40M", "--threads", "2"}, roomy_levels(2));
  EXPECT_EQ(result.code, 3);
#ifndef GRIDPROOF_SANITIZED
  EXPECT_THAT(result.out, testing::ContainsRegex("between [0-9]+ and [0-9]+ .the memory limit"));
  EXPECT_THAT(result.peak_megabytes, testing::AllOf(testing::Gt(25), testing::Le(40)));
#endif
}

TEST(HardLevels, ProgressShowsOnATerminalAndCtrlCKeepsWhatWasFound) {
  const Scratch scratch;
  Terminal solve(
      {"solve", scratch.write("a.toml", roomy_levels(3)), "--threads", "1", "--summary"});
  ASSERT_TRUE(solve.shows("level 1: "));
#ifndef GRIDPROOF_SANITIZED
  ASSERT_TRUE(solve.shows(" to "));
#endif
  ASSERT_TRUE(solve.shows(" states"));
  solve.signal(SIGINT);
  EXPECT_EQ(solve.finish(), 3);
#ifndef GRIDPROOF_SANITIZED
  EXPECT_THAT(solve.output(), testing::ContainsRegex("solved.* [0-9]+\\.\\.[0-9]+"));
#endif
  EXPECT_THAT(solve.output(), HasSubstr("interrupted, with 2 levels not tried"));
}

TEST(Threads, APackComesOutTheSameAndInOrder) {
  for (const std::string file : {"examples/vexed.vxl", "examples/mayan.toml",
                                 "examples/abbott.toml", "examples/lantern-keeper.txt"}) {
    const Result alone = run({"solve", file, "--json", "--threads", "1"});
    EXPECT_EQ(alone.code, 0);
    EXPECT_EQ(alone.err, "");
    EXPECT_EQ(results_of(run({"solve", file, "--json", "--threads", "4"})), results_of(alone));
  }
}

TEST(WritePack, ShowsStoredParsAndMendsThem) {
  const Scratch scratch;
  const auto pack_with = [](const std::string& first, const std::string& second) {
    const std::string board = ";10/10/10/10/10/1a~4b~1/2a5b1/10;";
    return "# Author: A\r\n0;Right" + board + first + "\r\n1;Wrong" + board + second + "\r\n";
  };
  const std::string file = scratch.write("a.vxl", pack_with("hFbF", "bFbF"));
  const Result before = run({"solve", file, "--write-pack", file});
  EXPECT_EQ(before.code, 0);
  EXPECT_THAT(before.out, HasSubstr("stored: 2 moves, but it does not replay: move 2 (\"bF\")"));
  EXPECT_THAT(before.out, HasSubstr("(marked !): 1 level."));
  EXPECT_THAT(contents_of(file), testing::StartsWith(pack_with("hFbF", "").substr(0, 70)));
  for (const auto& result : results_of(run({"solve", file, "--json"}))) {
    EXPECT_EQ(result["stored_par"], result["length"]);
    EXPECT_EQ(result["stored_replays"], true);
  }
}

TEST(WritePack, WritesNothingForWhatIsNoWholePack) {
  const Scratch scratch;
  const std::string out = scratch.write("out", "old");
  const std::string broken = contents_of("examples/vexed.vxl") + "9;Cut;10/10;\n";
  for (const std::string& text : {broken, roomy_levels(1), std::string("2 2 0 4\n")}) {
    EXPECT_EQ(run({"solve", "-", "--write-pack", out}, text).code, 2);
  }
  EXPECT_EQ(contents_of(out), "old");
  const Result nowhere =
      run({"solve", "examples/vexed.vxl", "--write-pack", scratch.path("no/out")});
  EXPECT_EQ(nowhere.code, 2);
  EXPECT_EQ(nowhere.out, "");
}

}  // namespace
}  // namespace gridproof::test
