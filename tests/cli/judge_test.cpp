// `judge` as contest systems call it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "gridproof/base/text.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Judge : public testing::Test {
 protected:
  Judge() {
    scratch_.write("in", "2 2 0 4\n2 2 0 3\n");
    scratch_.write("right", "4\nBad luck!\n");
    scratch_.write("out", "4\nBad luck!\n");
    scratch_.write("wrong", "5\nBad luck!\n");
    scratch_.write("junk", "<é&否>\n");
    scratch_.write("empty", "");
    std::filesystem::create_directory(scratch_.path("tests"));
  }

  Result judged(const std::string& arguments) const {
    return run_script("gridproof-judge-escape " + arguments, scratch_);
  }
  int code(const std::string& arguments) const { return judged(arguments).code; }
  std::string file(const std::string& name) const { return contents_of(scratch_.path(name)); }
  const Scratch& scratch() const { return scratch_; }

 private:
  Scratch scratch_;
};

TEST_F(Judge, SpeaksTestlib) {
  EXPECT_EQ(code("in right"), 0);
  EXPECT_EQ(code("in wrong right"), 1);
  EXPECT_EQ(code("in junk"), 2);
  EXPECT_EQ(code("in missing"), 2);
  for (const char* bad :
       {"junk right", "in right wrong", "in right missing", "in right empty", "in"})
    EXPECT_EQ(code(bad), 3) << bad;
  EXPECT_EQ(objects_in(judged("in wrong --json 2>/dev/null")).at(0)["ruling"], "wrong");
  EXPECT_THAT(run_script("gridproof judge escape in wrong", scratch()).out,
              StartsWith("wrong answer case 1"));
}

TEST_F(Judge, TakesATestsetAndAGroupAnywhere) {
  EXPECT_EQ(code("--testset tests --group 1 in out right"), 0);
  EXPECT_EQ(code("in wrong --testset tests right --group ''"), 1);
  EXPECT_EQ(code("--group -appes in wrong right report --group --"), 1);
  EXPECT_THAT(file("report"), StartsWith("case 1: "));
  for (const char* bad : {"--testset", "--testset ''", "--group", "report -xml"})
    EXPECT_EQ(code(std::string("in out right ") + bad), 3) << bad;
}

TEST_F(Judge, WritesXmlAfterAppes) {
  EXPECT_EQ(code("in out right report -appes"), 0);
  EXPECT_EQ(file("report"),
            "<?xml version=\"1.0\" encoding=\"windows-1251\"?>"
            "<result outcome = \"accepted\">the output is right</result>\n");
  EXPECT_EQ(code("in wrong right report -APPES"), 1);
  EXPECT_THAT(file("report"), HasSubstr("outcome = \"wrong-answer\">case 1"));
  EXPECT_EQ(code("in out wrong report -appes --testset tests"), 3);
  EXPECT_THAT(file("report"), HasSubstr("outcome = \"fail\""));

  EXPECT_EQ(code("in junk right report -appes"), 2);
  scratch().write("read.py", R"(from xml.etree import ElementTree
result = ElementTree.parse("report").getroot()
print(result.get("outcome"), result.text)
)");
  EXPECT_THAT(run_script("python3 -X utf8 read.py", scratch()).out,
              StartsWith("presentation-error line 1: unexpected \"<é&否>\""));
}

TEST_F(Judge, OverwritesNothingThatItReads) {
  scratch().write("[out,out]", "5\n");
  EXPECT_EQ(code("in '[out,out]' right"), 1);
  EXPECT_EQ(code("in out right ./right"), 3);
  EXPECT_EQ(file("right"), "4\nBad luck!\n");
  EXPECT_EQ(code("in /dev/null right /dev/null"), 2);
}

TEST_F(Judge, SpeaksIcpc) {
  EXPECT_EQ(code("--kattis in right tests/ <out"), 42);
  EXPECT_EQ(code("--kattis in right tests/ <empty"), 43);
  EXPECT_EQ(code("in right tests <wrong"), 43);
  EXPECT_THAT(file("tests/judgemessage.txt"), StartsWith("case 1: the output says 5"));
  for (const char* bad :
       {"right right tests/", "in wrong tests/", "in missing tests/", "in right no/"})
    EXPECT_EQ(code(std::string("<out --kattis ") + bad), 3) << bad;
}

TEST_F(Judge, IgnoresTheArgumentsOfOtherValidators) {
  for (const std::string extra :
       {"case_sensitive float_tolerance 1e-6", "--strict -x -1e-6", "--help", "-h", "--time",
        "--time soon --threads 0 --memory=", "-- [a,b] ''", "-appes --testset"}) {
    EXPECT_EQ(code("in right tests/ <out " + extra), 42) << extra;
    EXPECT_EQ(code("--kattis --time 50 in right tests/ <wrong " + extra), 43) << extra;
    EXPECT_THAT(file("tests/judgemessage.txt"), StartsWith("case 1: ")) << extra;
  }
}

TEST_F(Judge, KeepsItsOwnOptionsAmongAValidatorsArguments) {
  EXPECT_THAT(judged("in right tests/ -x --json --kattis <out").out, HasSubstr("\"ruling\""));
  scratch().write("large", "1000 1000 0 9000\n");
  for (const std::string extra : {"-x --time 1e-9", "--time=1e-9 -x"})
    EXPECT_THAT(judged("large empty tests/ <out " + extra).out, HasSubstr("time limit")) << extra;
}

TEST_F(Judge, AnIcpcAnswerMayBeEmpty) {
  scratch().write("blank", " \r\n\n");
  for (const std::string answer : {"empty", "blank", "/dev/null"}) {
    EXPECT_EQ(code("in " + answer + " tests/ <out"), 42) << answer;
    EXPECT_EQ(code("in " + answer + " tests/ <wrong"), 43) << answer;
    EXPECT_EQ(code("in " + answer + " tests/ <empty"), 43) << answer;
  }
}

TEST(JudgedTokens, AnyWhiteSpaceMayPartThemUnlessTheStatementFixesTheLayout) {
  const std::vector<std::pair<std::string, std::string>> problems{
      {"three-pieces", "3\n2 7 6\n9 5 1\n4 3 8\n"},
      {"road-to-1600", "4\n"},
      {"road-to-1600", "2\n"},
      {"mayan", "2\n1 0\n1 0\n0\n1 0\n0\n"},
      {"mayan", "1\n1 0\n0\n0\n0\n0\n"},
      {"escape", "2 2 0 4\n2 2 0 3\n2 2 0 3\n3 3 0 9\n"}};
  for (const auto& [kind, input] : problems) {
    const std::string answer = answer_to(kind, input);
    for (const std::string gap : {" ", "\n", "\t", "  \r\n\r\n\v\f "}) {
      std::string output = gap;
      for (const std::string_view token : split_words(answer)) output += std::string(token) + gap;
      EXPECT_THAT(ruling_on(kind, input, output), StartsWith("accepted")) << kind << ": " << output;
    }
  }
  EXPECT_THAT(ruling_on("abbott", "Short\n1 1 E 1 2\n0\n", "Short\n(1,1)\n(1,2)\n"),
              StartsWith("malformed"));
}

TEST(JudgedTokens, AMistakeIsBlamedOnItsLine) {
  const auto on = [](std::string_view output) {
    return ruling_on("escape", "2 2 0 4\n2 2 0 3\n", output);
  };
  EXPECT_EQ(on("\n4 Bad\n\nluck\n"),
            "malformed: line 4: unexpected \"luck\", expected \"Bad luck!\"");
  EXPECT_EQ(on("4\nBad luck! 7\n"),
            "malformed: line 2: unexpected \"7\", expected the end of the output");
  EXPECT_THAT(on("4 Badluck!"), StartsWith("malformed: line 1: unexpected \"Badluck!\""));
  EXPECT_THAT(on("4 Bad"), HasSubstr("ends too early"));
}

}  // namespace
}  // namespace gridproof::test
