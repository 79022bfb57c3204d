#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/scene/svg.hpp"
#include "gridproof/scene/terminal.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string picture(const std::string& text, TerminalLook look = {false, true}, int width = 80) {
  const auto level = level_of(text);
  return render_panels(level->draw(level->solve({}), View::summary), look, {100, width})
      .value_or("none");
}

/// One dot that steps east, and then is gone.
Scene moving_dot() {
  Scene scene({1, 40}, {1, 1}, 10);
  const StyleId dot =
      scene.style("dot", [] { return Style{{Shape::disc({}, 0.5, 0)}, {{{}, "o"}}}; });
  scene.add_frame({{{dot, {0, 0}, 7}}, "<a>", {}, 1, 0});
  scene.add_frame({{{dot, {0, 30}, 7}}, "b", {0, 30}, 1, 0});
  return scene;
}

TEST(Terminal, DrawsAMazeWithWalls) {
  const std::string maze =
      level_file("abbott", "turns = 'no-left'\nboard = '''\n+-+-+\n|. .|\n+ + +\n|^|G|\n+-+-+'''");
  EXPECT_EQ(picture(maze), R"(
  +---+---+
  | . > . |
  + ^ + v +
  | S | G |
  +---+---+

  You may only go straight on or right.
)");
  EXPECT_EQ(picture(maze, {}, 10), "none");
  EXPECT_THAT(picture(maze, {true, false}), HasSubstr("\x1b[0;32mG"));
}

TEST(Terminal, PutsEachSignOnTheSideItIsReadFrom) {
  EXPECT_THAT(picture("M\n2 1 N 1 3\n1 1 NR *\n1 2 EFR WL *\n0\n"), testing::StartsWith(R"(
  .--->-FR.L-->---G
  R       |
  ^       |
  |       |
  S       .       .
)"));
}

TEST(Terminal, ShowsEachMoveOfFallingBlocks) {
  EXPECT_THAT(picture(level_file("mayan", "board = '1 . . 1 1'")), testing::StartsWith(R"(
  move 1: 0,0R      move 2: 1,0R
   1> .  .  1  1     .  1> .  1  1
)"));
}

TEST(Terminal, AWindowFollowsTheFocus) {
  EXPECT_THAT(render_window(moving_dot(), {}, {5, 9}, std::nullopt), ElementsAre("    o"));
}

TEST(Svg, ASpriteWithTheSameIdMoves) {
  const Card card{"", "", moving_dot(), true};
  const std::string svg = render_svg({&card, 1});
  EXPECT_EQ(fault_in_svg(svg), "");
  EXPECT_THAT(
      svg, HasSubstr(
               R"(keyTimes="0.000000;0.250000;0.500000;1.000000" values="0 0;0 0;3000 0;3000 0")"));
}

TEST(Svg, AStillHasNoAnimationAndNamesStayText) {
  const Card card{"</text><script>alert('&')</script>\x1b\xff", "]]>", moving_dot(), false};
  const std::string svg = render_svg({&card, 1});
  EXPECT_EQ(fault_in_svg(svg), "");
  EXPECT_THAT(svg, Not(HasSubstr("<animate")));
  EXPECT_THAT(svg, HasSubstr("&#60;script&#62;"));
  EXPECT_NE(fault_in_svg(replaced(replaced(svg, "&#60;", "<"), "&#62;", ">")), "");
}

TEST(Scene, RefusesWhatIsTooLargeToDraw) {
  EXPECT_THROW(Scene({201, 1}, {1, 1}, 10), SceneTooLarge);
  Scene scene = moving_dot();
  EXPECT_THROW(scene.add_frame({std::vector<Sprite>(Scene::kMaxMovingSprites), "", {}}),
               SceneTooLarge);
}

}  // namespace
}  // namespace gridproof::test
