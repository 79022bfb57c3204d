#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/text.hpp"
#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

TEST(ManPage, HasEveryOptionOfEveryCommand) {
  std::string page = run({"--man"}).out;
  std::erase(page, '\\');
  int options = 0;
  for_each_line(run({"--help"}).out, [&](std::string_view line) {
    if (!line.starts_with("  ") || line.starts_with("  gridproof")) return;
    const std::string command(split_words(line).front());
    const std::size_t start = page.find(".SS gridproof " + command);
    ASSERT_NE(start, std::string::npos) << command;
    const std::string section = page.substr(start, page.find("\n.S", start) - start);
    for_each_line(run({command, "--help"}).out, [&](std::string_view help) {
      if (!help.starts_with("  ") || !trim(help).starts_with("--")) return;
      EXPECT_THAT(section, testing::HasSubstr("fB" + std::string(split_words(help).front())));
      ++options;
    });
  });
  EXPECT_GT(options, 50);
}

TEST(Completions, BashOffersCommandsKindsOptionsAndTheirValues) {
  const Scratch scratch;
  scratch.write("try.bash", R"(source <(gridproof --completions bash)
COMP_WORDS=(gridproof "$@")
COMP_CWORD=$#
_gridproof gridproof "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[*]}"
)");
  const auto offered = [&](const std::string& words) {
    return run_script("bash try.bash " + words, scratch).out;
  };
  EXPECT_EQ(offered("an"), "analyse answer\n");
  EXPECT_EQ(offered("answer ''"), "three-pieces road-to-1600 mayan escape abbott\n");
  EXPECT_EQ(offered("solve --th"), "--threads\n");
  EXPECT_EQ(offered("solve maze.toml --kind v"), "vexed\n");
  EXPECT_EQ(offered("solve --kind = ma"), "mayan\n");
  EXPECT_EQ(offered("solve --solver p"), "portable\n");
  EXPECT_EQ(offered("generate --count 3 ab"), "abbott\n");
  EXPECT_EQ(offered("generate mayan --moves ''"), "fewest\n");
  EXPECT_EQ(offered("answer mayan ''"), "\n");
  EXPECT_EQ(offered("--m"), "--man\n");
  EXPECT_EQ(offered("convert --format ''"), "toml contest\n");
  EXPECT_EQ(offered("solve ''"), "\n");  // which leaves it to bash to offer files
  EXPECT_EQ(run({"--completions", "tcsh"}).code, 2);
}

}  // namespace
}  // namespace gridproof::test
