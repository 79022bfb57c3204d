// The options that solve, analyse and check share.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

TEST(SeveralFiles, EachGivesWhatItHasOfARange) {
  const Scratch scratch;
  const std::string one = scratch.write("one.txt", SmallGame{"", "pt", "some Player on t"}.text());
  const std::string three =
      scratch.write("three.txt", SmallGame{"", "p.t;;p..t;;p...t", "some Player on t"}.text());
  const auto lengths = [&](const std::string& command, const std::string& range) {
    const Result result = run({command, one, three, "--level", range, "--json"});
    EXPECT_EQ(result.code, 0) << result.err;
    std::vector<int> all;
    for (const json& level : objects_in(result)) all.push_back(level["length"]);
    return all;
  };
  run({"check", one, three, "--update"});
  for (const std::string command : {"solve", "analyse", "check"}) {
    EXPECT_THAT(lengths(command, "1..4"), testing::ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(lengths(command, "2..3"), testing::ElementsAre(3, 4));
    EXPECT_EQ(run({command, one, three, "--level", "4..9"}).code, 2);
    EXPECT_EQ(run({command, one, three, "--level", "Nameless"}).code, 2);
  }
}

TEST(LimitOnStates, GivesTheSameResultOnAnyNumberOfThreads) {
  for (const std::string command : {"solve", "analyse"}) {
    for (const std::string file : {"bench/levels/hopeless.vxl", "bench/levels/full-mayan.toml"}) {
      const auto result_on = [&](const std::string& threads) {
        const Result result =
            run({command, file, "--states", "9000", "--threads", threads, "--json"});
        EXPECT_EQ(result.code, 3);
        json level = objects_in(result).at(0);
        level.erase("seconds");
        return level;
      };
      const json alone = result_on("1");
      EXPECT_EQ(alone["limit"], "states") << command << file;
      EXPECT_EQ(result_on("3"), alone);
    }
  }
}

TEST(LimitOnStates, StopsEveryKindThatSearchesAndMustBeACount) {
  for (const std::string file : {"abbott.toml", "escape.toml", "mayan.toml", "three-pieces.toml",
                                 "vexed.vxl", "vault.txt"}) {
    const Result result =
        run({"solve", "examples/" + file, "--states", "1", "--solver", "generic", "--json"});
    EXPECT_THAT(result.out, testing::HasSubstr(R"("limit":"states")")) << file;
    EXPECT_THAT(run({"solve", "examples/" + file, "--states", "10000000", "--json"}).out,
                testing::Not(testing::HasSubstr(R"("limit":"states")")));
  }
  for (const char* count : {"0", "-1", "2.5", "many", "", "99999999999999999999"})
    EXPECT_EQ(run({"solve", "examples/vault.txt", "--states", count}).code, 2) << count;
}

}  // namespace
}  // namespace gridproof::test
