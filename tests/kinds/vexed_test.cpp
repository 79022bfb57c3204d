#include "twins/vexed.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/vexed/packed_space.hpp"
#include "gridproof/model/stored_solution.hpp"
#include "gridproof/tools/solve/solve_all.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using twin::NaiveVexed;

constexpr std::string_view kBridge = "10/10/10/10/10/1a~~a5/10/10";

std::string vexed_file(std::string_view rows) {
  return level_file("vexed", "board = '''\n" + replaced(std::string(rows), " ", "\n") + "'''");
}

vexed::Board board_of(const NaiveVexed& naive) {
  vexed::Board board({static_cast<int>(naive.rows.size()), static_cast<int>(naive.rows[0].size())});
  for_each_cell(board.size(), [&](Cell cell) {
    const char c = naive.at(cell.row, cell.col);
    if (c != '.') board[cell] = c == '#' ? vexed::kWall : c - 'a' + 1;
  });
  return board;
}

/// Both bounds on every board that can be reached from one start.
class Bounds {
 public:
  explicit Bounds(const NaiveVexed& start)
      : layout_(board_of(start)), level_(layout_, board_of(start)) {
    for (int b = 1; b < level_.colours; ++b) {
      for (int a = 0; a < b; ++a) all_.pairs.push_back({a, b});
    }
  }

  /// Without pairs, and with all of them.
  std::pair<int, int> of(const NaiveVexed& board) {
    const auto bits = level_.bits_of(board_of(board));
    if (!simple_) simple_.emplace(level_, vexed::Rivalry(), budget_);
    if (!paired_) paired_.emplace(level_, all_, budget_);
    return {(*simple_)(bits, kLost), (*paired_)(bits, kLost)};
  }

 private:
  Budget budget_;
  vexed::Layout layout_;
  vexed::PackedLevel<1> level_;
  vexed::PairTable table_{10, budget_};  // small, so that it forgets
  vexed::Rivalry all_{{}, &table_};
  std::optional<vexed::BoardBound<1>> simple_;
  std::optional<vexed::BoardBound<1>> paired_;
};

TEST(Vexed, NoBoundOverestimatesOnAnyBoardThatCanBeReached) {
  Random random(1);
  int winnable = 0;
  int raised_by_pairs = 0;
  int called_lost = 0;
  for (int level = 0; level < 4000; ++level) {
    const auto start = NaiveVexed::random(random, {random.between(2, 5), random.between(3, 5)},
                                          random.between(2, 4), level % 8 == 0 ? 6 : 3);
    if (start.is_cleared()) continue;
    Bounds bounds(start);
    for (const auto& [board, distance] : start.distances(300)) {
      const auto [simple, paired] = bounds.of(board);
      ASSERT_LE(simple, paired);
      ASSERT_LE(paired, distance < 0 ? kLost : distance) << board.as_level_file();
      winnable += distance > 0 ? 1 : 0;
      raised_by_pairs += distance > 0 && paired > simple ? 1 : 0;
      called_lost += simple == kLost ? 1 : 0;
    }
  }
  EXPECT_GT(winnable, 10'000);
  EXPECT_GT(raised_by_pairs, 200);
  EXPECT_GT(called_lost, 5000);
}

TEST(Vexed, TheBoundKnowsWallsGroupsAndRivals) {
  const auto bounds = [](const NaiveVexed& board) { return Bounds(board).of(board); };
  EXPECT_EQ(bounds({{"a#a"}}).first, kLost);
  EXPECT_EQ(bounds({{"a..", "#..", "..a"}}).first, 1);
  EXPECT_EQ(bounds({{"a..", "#..", "a#a"}}).first, kLost);
  // Four vanish as one star, where any two pairs would take two moves.
  EXPECT_EQ(bounds({{"a..", "#..", "a.a", "#a#"}}).first, 1);
  EXPECT_EQ(bounds({{"a.b.a.b"}}), std::pair(6, 6 + vexed::kMostExtra));
}

TEST(Vexed, ACrowdedColourStillHasABound) {
  const NaiveVexed board{{"a.a.a.a", "#######", "a.a.a.a", "#######", "a.a...a"}};
  EXPECT_EQ(Bounds(board).of(board).first, 3);
}

TEST(Vexed, NothingMatchesInFlightAndAllThatTouchVanish) {
  EXPECT_EQ(level_of(vexed_file("a.. #.a #.# #.#"))->replay(moves_of("aA")).position,
            "2 blocks left");
  EXPECT_EQ(level_of(vexed_file("a.. #.# a.a"))->replay(moves_of("aA")).status, Status::won);
}

TEST(Vexed, RefusalsExplainThemselves) {
  const std::string level = vexed_file("#ab.ab");
  EXPECT_EQ(refusal_of(level, "Ba"), "1 shifts column b, row a left, but a wall is in the way");
  EXPECT_THAT(refusal_of(level, "bA"), HasSubstr("right, but another block is in the way"));
  EXPECT_THAT(refusal_of(level, "cA cA"),
              HasSubstr("2 shifts column c, row a right, but no block"));
  EXPECT_THAT(refusal_of(level, "fA"), HasSubstr("the board ends there"));
  EXPECT_THAT(refusal_of(level, "zZ"), HasSubstr("off the board"));
  EXPECT_THAT(refusal_of(level, "ca"), HasSubstr("is not a move"));
}

TEST(Vexed, MistakesInAPackAreNamedWhereTheyAre) {
  const auto with = [](std::string_view row) {
    return mistake_in("vexed",
                      "# note\n0;Name;" + replaced(std::string(kBridge), "1a~~a5", row) + ";\n");
  };
  EXPECT_EQ(with("1a~~a5"), "none");
  EXPECT_EQ(with("1a~~a4"), "2:23: this row has 9 cells, expected 10");
  EXPECT_THAT(with("1a~~a6"), StartsWith("2:23: this row is too long"));
  EXPECT_THAT(with("1a~~z5"), StartsWith("2:27: unexpected \"z\""));
  EXPECT_THAT(with("99999999999"), HasSubstr("a number of walls from 1 to 10"));
  EXPECT_THAT(with("1~aa~5"), StartsWith("2:25: this block is part of a ready match"));
  EXPECT_THAT(with("1a~~a5/10"), HasSubstr("has 9 rows, expected 8"));
  EXPECT_THAT(mistake_in(vexed_file("a.a .##")), StartsWith("5:1: this is a floating block"));
  EXPECT_THAT(mistake_in(vexed_file(std::string(17, '.'))), HasSubstr("at most 16"));
}

TEST(Vexed, StoredSolutionsAreCheckedAndSurviveConversion) {
  const std::string pack = "0;A;" + std::string(kBridge) + ";bFcF;Ef\r\n";
  const auto stored = check_stored_solutions(*level_of(pack));
  ASSERT_EQ(stored.size(), 2);
  EXPECT_TRUE(stored[0].wins() && stored[0].length == 2);
  EXPECT_FALSE(stored[1].wins());
  EXPECT_THAT(as_toml(load(pack)), HasSubstr("solution = \"bF cF\"\nshorter_solution = \"Ef\""));
  const std::string published = replaced(pack, ";Ef", "");
  EXPECT_EQ(as_contest(load(as_toml(load(published)))), published);
}

TEST(Vexed, RewritingAPackChangesOnlyBeatenSolutions) {
  const auto pack_with = [](const std::vector<std::string>& solutions) {
    std::string text = "# Caf\u00e9; 迷\r\n\r\n";
    for (const std::string& solution : solutions)
      text += "7; Caf\u00e9 ;" + std::string(kBridge) + solution + "\r\n";
    return text + "# end";
  };
  const std::string before =
      pack_with({";bFCfbFcF", ";EfDf", ";bF", ";", "", ";EfDf;bFCfbFcF", ";EfDf;", ";bF"});
  const std::string after =
      pack_with({";bFcF", ";EfDf", ";bFcF", ";bFcF", ";bFcF", ";EfDf;bFcF", ";EfDf;", ";bF"});
  FoundSolutions found;
  for (std::size_t level = 0; level < 7; ++level) found[level] = {"bF", "cF"};
  for (const auto save : std::to_array<std::string (*)(const std::string&)>(
           {[](const std::string& text) { return text; },
            [](const std::string& text) { return "\xef\xbb\xbf" + replaced(text, "\r\n", "\n"); },
            [](const std::string& text) {
              return replaced(replaced(text, "\u00e9", "\xe9"), "迷", "");
            },
            [](const std::string& text) { return "\xff\xfe" + as_utf16(text, true); },
            [](const std::string& text) { return as_utf16(text, false); }})) {
    const Pack pack = load(save(before));
    EXPECT_EQ(pack.kind->pack_format->with_better_solutions(save(before), pack.levels, found),
              save(after));
  }
}

void expect_within_known_bounds(const Level& level, const Solution& solution,
                                const std::string& line,
                                const std::vector<std::string_view>& known) {
  SCOPED_TRACE(line);
  const auto stored = check_stored_solutions(level);
  EXPECT_EQ(stored.at(0).length, parse_int(known[2]));
  EXPECT_EQ(stored.at(0).wins(), level.name() != "Greensboro");
  EXPECT_NE(solution.verdict, Verdict::unsolvable);
  EXPECT_LE(solution.lower_bound, parse_int(known[4]));
  if (!has_solution(solution.verdict)) return;
  EXPECT_GE(solution.score.length, parse_int(known[3]));
  EXPECT_TRUE(NaiveVexed::from_vxl(std::string(split(line, ';')[2])).is_cleared_by(solution.moves));
}

// The claims hold at any limit. GRIDPROOF_VEXED_STATES gives each level more.
TEST(Vexed, NoResultContradictsThePublishedPacks) {
  const char* const data = std::getenv("GRIDPROOF_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
  const char* const states = std::getenv("GRIDPROOF_VEXED_STATES");
  const Limits limits{.threads = 2, .states = states != nullptr ? std::stoll(states) : 2000};
  const std::filesystem::path folder = std::filesystem::path(data) / "vexed";
  const std::string table = contents_of(folder / "bounds.tsv");
  const auto rows = split(table, '\n');
  std::size_t row = 0;
  int proved = 0;
  for (const auto& file : files_in(folder, ".vxl")) {
    const std::string text = contents_of(file);
    const Pack pack = load(text);
    ASSERT_FALSE(pack.error) << file;
    std::vector<std::string> lines;
    for_each_line(text, [&](std::string_view line) {
      if (!line.starts_with('#')) lines.emplace_back(line);
    });
    const auto check = [&](std::size_t index, const Solution& solution) {
      expect_within_known_bounds(*pack.levels[index], solution, lines[index],
                                 split(rows.at(++row), '\t'));
      proved += solution.verdict == Verdict::optimal ? 1 : 0;
    };
    solve_all(all_levels(pack), {limits, Solver::tuned, {}}, {check, {}});
  }
  EXPECT_EQ(row, 358);
  EXPECT_GE(proved, 150);
}

}  // namespace
}  // namespace gridproof::test
