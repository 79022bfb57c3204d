// A warning about a file reaches every form of result.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

class Warnings : public testing::Test {
 protected:
  static std::string game_with(const std::string& rule) {
    return SmallGame{rule, "p.t", "some Player on t"}.text();
  }

  static constexpr int kLineOfRule = 32;
  Scratch scratch_;
  std::string clean_ = scratch_.write("clean.txt", game_with("[ > Player | a ] -> cancel"));
  std::string faulty_ = scratch_.write("a&b.txt", game_with("[ > aa | t ] -> cancel"));
};

TEST_F(Warnings, AreInTheJsonOfEveryCommandAndFailItOnlyIfItIsStrict) {
  run({"check", clean_, faulty_, "--update"});
  for (const std::string command : {"solve", "analyse", "check"}) {
    const Result lenient = run({command, faulty_, "--json"});
    EXPECT_EQ(lenient.code, 0) << command;
    const json level = objects_in(lenient).at(0);
    const json& warning = level["warnings"].at(0);
    EXPECT_EQ(warning["line"], kLineOfRule);
    EXPECT_GE(warning["column"], 1);
    EXPECT_THAT(warning["message"].get<std::string>(), testing::StartsWith("\"aa\""));
    EXPECT_THAT(level.value("caveat", ""), HasSubstr("leaves the rule on line 32 out")) << command;

    EXPECT_EQ(run({command, faulty_, "--strict"}).code, 2) << command;
    const Result clean = run({command, clean_, "--strict", "--json"});
    EXPECT_EQ(clean.code, 0) << command;
    EXPECT_EQ(objects_in(clean).at(0)["warnings"], json::array());
  }
}

TEST_F(Warnings, AreInJunitAndTheReport) {
  run({"check", faulty_, "--update"});
  const std::string output = scratch_.path("output");
  EXPECT_EQ(run({"check", faulty_, "--junit", output}).code, 0);
  EXPECT_THAT(contents_of(output), testing::ContainsRegex("<system-err>.*a&#38;b.txt:32:"));
  EXPECT_THAT(contents_of(output), HasSubstr("errors=\"0\""));
  EXPECT_EQ(run({"check", faulty_, "--junit", output, "--strict"}).code, 2);
  EXPECT_THAT(contents_of(output), HasSubstr("errors=\"1\""));
  EXPECT_EQ(run({"analyse", faulty_, "--html", output}).code, 0);
  EXPECT_THAT(contents_of(output), testing::ContainsRegex("Warnings.*a&#38;b.txt, line 32"));
}

TEST_F(Warnings, KeepAStrictUpdateFromStoringAnything) {
  EXPECT_EQ(run({"check", faulty_, "--update", "--strict"}).code, 2);
  EXPECT_FALSE(std::filesystem::exists(faulty_ + ".baseline.json"));
}

}  // namespace
}  // namespace gridproof::test
