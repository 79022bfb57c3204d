#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/json_lines.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

constexpr const char* kSokobanExamples = "examples/sokoban.xsb";
constexpr const char* kPackWithBadLevel =
    "; A\n#####\n#@$.#\n#####\n\n; B\n#####\n#@$ #\n#####\n\n; C\n6#|#@$-.#|6#\n";

TEST(SokobanCommands, TheMetricDecidesWhatIsProved) {
  const auto solved = [](const char* metric) {
    return objects_in(
               run({"solve", kSokobanExamples, "--level", "2", "--json", "--metric", metric}))
        .at(0);
  };
  const json by_moves = solved("moves");
  const json by_pushes = solved("pushes");
  EXPECT_LT(by_moves["length"], by_pushes["length"]);
  EXPECT_LT(by_pushes["pushes"], by_moves["pushes"]);
  EXPECT_EQ(by_moves["lower_bound"], by_moves["length"]);
  EXPECT_EQ(by_pushes["lower_bound"], by_pushes["pushes"]);
  const json replay = objects_in(run({"replay", kSokobanExamples, "--level", "2", "--json",
                                      "--moves", by_pushes["lurd"]}))
                          .at(0);
  EXPECT_EQ(replay["status"], "won");
  EXPECT_EQ(replay["pushes"], by_pushes["pushes"]);
  const json improved = objects_in(run({"solve", kSokobanExamples, "--level", "2", "--json",
                                        "--metric", "pushes", "--improve", by_moves["lurd"]}))
                            .at(0);
  EXPECT_EQ(improved["pushes"], by_pushes["pushes"]);
  EXPECT_EQ(run({"solve", "examples/vexed.vxl", "--metric", "pushes"}).code, 2);
  EXPECT_TRUE(
      objects_in(run({"solve", "-", "--json"}, "5#|#@.$#|5#")).at(0).at("pushes").is_null());
}

TEST(SokobanCommands, ABadLevelIsReportedAndTheOthersKeepTheirNumbers) {
  const Scratch scratch;
  const std::string file = scratch.write("pack.xsb", kPackWithBadLevel);
  for (const std::vector<std::string>& command : {std::vector<std::string>{"solve", file, "--json"},
                                                  {"analyse", file, "--json"},
                                                  {"check", file, "--json", "--update"},
                                                  {"check", file, "--json"}}) {
    const Result result = run(command);
    EXPECT_EQ(result.code, 2);
    EXPECT_THAT(result.err,
                HasSubstr("pack.xsb:7:1: level 2 \"B\": this board has 1 box and 0 goals"));
    ASSERT_EQ(objects_in(result).size(), 2) << command[0];
    EXPECT_EQ(objects_in(result)[1]["level"], 3);
  }
  EXPECT_EQ(run({"solve", file, "--level", "3"}).code, 0);
  EXPECT_EQ(run({"replay", file, "--moves", "R"}).code, 0);
  EXPECT_EQ(run({"replay", file, "--moves", "R", "--level", "2"}).code, 2);
  EXPECT_EQ(run({"play", file, "--level", "2"}).code, 2);
}

TEST(SokobanCommands, ConvertAddsSolutionsAndLosesNothing) {
  const Result result = run({"convert", "-", "--format", "xsb"},
                            kPackWithBadLevel + std::string("a note\n\n5#|#@.$#|5#\n"));
  EXPECT_EQ(
      result.out,
      "; A\n#####\n#@$.#\n#####\n\nSolution (1 move, 1 push)\nR\n\n; B\n#####\n#@$ #\n#####\n\n"
      "; C\n6#|#@$-.#|6#\n\nSolution (2 moves, 2 pushes)\nRR\n\na note\n\n5#|#@.$#|5#\n");
  EXPECT_THAT(result.err, HasSubstr("level 4 \"a note\" is written with no solution (unsolvable"));
  EXPECT_EQ(run({"convert", "-", "--format", "xsb"}, result.out).out, result.out);
}

TEST(SokobanCommands, ConvertGoesOnPastABoardThatItCannotWrite) {
  const Scratch scratch;
  const std::string file = scratch.write("pack.xsb", "#####\n#@$o#\n#####\n\n5#|#@$.#|5#\n");
  const Result result = run({"convert", file, "--format", "toml"});
  EXPECT_EQ(result.code, 2);
  EXPECT_THAT(result.err, HasSubstr("on line 2 cannot be written"));
  EXPECT_EQ(load(result.out).levels.size(), 1);
  run({"convert", file, "--format", "toml", "-o", file});
  EXPECT_THAT(contents_of(file), HasSubstr("#@$o#"));
}

TEST(SokobanCommands, MovesMayHaveRunLengthsAndSpaces) {
  const auto replayed = [](const char* moves) {
    return run({"replay", "-", "--moves", moves}, "7#|#-@$-.#|7#");
  };
  EXPECT_THAT(replayed("2(l r) 2 r").out, HasSubstr("won after 6 moves (2 pushes)"));
  EXPECT_THAT(replayed("lr left").err, HasSubstr("move 3 (\"left\") is not a move"));
}

TEST(SokobanCommands, WritePackAddsEachRecordOnceAndKeepsEveryByte) {
  const Scratch scratch;
  const std::string original =
      "\xef\xbb\xbf" + replaced(contents_of(kSokobanExamples), "\n", "\r\n");
  const std::string file = scratch.write("pack.sok", original);
  const auto revised = [&](const char* metric) {
    EXPECT_EQ(run({"solve", file, "--level", "2", "--metric", metric, "--write-pack", file}).code,
              0);
    return contents_of(file);
  };
  revised("moves");
  const std::string both = revised("pushes");
  EXPECT_EQ(revised("moves"), both);
  EXPECT_EQ(load(both).levels.at(1)->writable().stored_solutions().size(), 2);
  const std::size_t start = both.find("\r\n\r\nSolution (");
  EXPECT_EQ(both.substr(0, start) + both.substr(both.size() - (original.size() - start)), original);
}

}  // namespace
}  // namespace gridproof::test
