#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <set>
#include <sstream>

#include "gridproof/model/trials.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

const std::vector<std::string> kProblems{"three-pieces", "road-to-1600", "mayan", "escape",
                                         "abbott"};

/// The JSON, with the exit code as `code`.
json stress(const std::string& kind, const std::vector<std::string>& command,
            const std::string& options) {
  const Scratch scratch;
  std::vector<std::string> arguments =
      moves_of("stress " + kind + " --json --time 1000 " + options);
  arguments.insert(arguments.end(), {"--save", scratch.path("saved"), "--"});
  arguments.insert(arguments.end(), command.begin(), command.end());
  const Result result = run(arguments);
  json found = objects_in(result).at(0);
  found["code"] = result.code;
  if (result.code == 1) {
    EXPECT_EQ(found["input"], contents_of(scratch.path("saved")));
  }
  return found;
}

struct Mistake {
  std::string kind;
  std::string name;
  std::size_t most_words;  // of the input, once shrunk
};

class WrongPrograms : public testing::TestWithParam<Mistake> {};

TEST_P(WrongPrograms, AreCaughtAndTheInputIsShrunk) {
  const auto& [kind, name, most_words] = GetParam();
  const json found =
      stress(kind, {contestant_path(), kind, name}, "--seed 1 --cases 400 --case-time 60");
  ASSERT_EQ(found["failure"], "wrong");
  EXPECT_EQ(found["code"], 1);
  const std::string input = found["input"];
  EXPECT_LE(split_words(input).size(), most_words) << input;
  // The fault lies in that one mistake.
  EXPECT_THAT(ruling_on(kind, input, run({kind, "none"}, input, contestant_path()).out),
              testing::StartsWith("accepted"));
  EXPECT_THAT(ruling_on(kind, input, found["answer"].get<std::string>()),
              testing::StartsWith("accepted"));
}

INSTANTIATE_TEST_SUITE_P(
    , WrongPrograms,
    testing::Values(
        Mistake{"three-pieces", "ignores_swaps_in_ties", 10},
        Mistake{"three-pieces", "one_piece_per_leg", 17},
        Mistake{"three-pieces", "swaps_only_on_numbers", 37},
        Mistake{"road-to-1600", "solves_two", 1}, Mistake{"road-to-1600", "never_turns_back", 1},
        Mistake{"road-to-1600", "short_numbers", 1}, Mistake{"mayan", "no_idle_swaps", 10},
        Mistake{"mayan", "rows_before_columns", 15}, Mistake{"mayan", "no_cascades", 15},
        Mistake{"mayan", "clears_early", 10}, Mistake{"escape", "never_waits", 19},
        Mistake{"escape", "bullets_pass_castles", 24}, Mistake{"escape", "late_by_one", 4},
        Mistake{"escape", "keeps_castles", 23}, Mistake{"abbott", "visits_cells_once", 40},
        Mistake{"abbott", "blank_line_after_ten", 60}, Mistake{"abbott", "keeps_signs", 30},
        Mistake{"abbott", "goal_at_entrance", 12}),
    [](const auto& test) { return replaced(test.param.kind, "-", "_") + '_' + test.param.name; });

TEST(Stress, RightProgramsPass) {
  for (const std::string& kind : kProblems) {
    const json found = stress(kind, {contestant_path(), kind, "none"}, "--cases 40 --case-time 60");
    EXPECT_EQ(found["code"], 0) << found;
    EXPECT_EQ(found["failure"], nullptr);
    EXPECT_EQ(found["cases"], 40);
  }
}

TEST(Stress, ReportsProgramsThatMisbehave) {
  const auto outcome_of = [](const std::string& script, const std::string& time = "60") {
    const json found =
        stress("road-to-1600", {"/bin/sh", "-c", script}, "--cases 9 --case-time " + time);
    return found["failure"].get<std::string>() + ": " + found["reason"].get<std::string>();
  };
  EXPECT_EQ(outcome_of("read n; exit 3"), "crash: it ended with exit code 3");
  EXPECT_THAT(outcome_of("read n; kill -SEGV $$"),
              testing::StartsWith("crash: it ended with signal 11"));
  EXPECT_EQ(outcome_of("exec sleep 100 >&- 2>&-", "0.2"),
            "timeout: it did not end within 0.2 s; it never read its input");
  EXPECT_EQ(outcome_of("read n; yes"), "wrong: it printed more than 16 MB");
  EXPECT_THAT(outcome_of("echo 7"), testing::EndsWith("it never read its input"));
  EXPECT_EQ(run({"stress", "mayan", "--", "./no-such-program"}).code, 2);
  EXPECT_EQ(run({"stress", "mayan"}).code, 2);
  EXPECT_EQ(run({"stress", "vexed", "--", "/bin/true"}).code, 2);
}

TEST(Stress, ArgumentsArriveAsTyped) {
  EXPECT_EQ(
      stress("road-to-1600", {"/bin/echo", "[a,b]", "--json", "--", "$HOME;", "*"}, "")["output"],
      "[a,b] --json -- $HOME; *\n");
}

TEST(Stress, LeavesNoProcessBehindAndReplacesNoFile) {
  const Scratch scratch;
  scratch.write("road-to-1600-failure.in", "mine");
  scratch.write("spawn",
                "sleep 100 & echo $! >>pids; setsid sleep 100 & echo $! >>pids; printf '\\033[2J'");
  const Result result =
      run_script("gridproof stress road-to-1600 --case-time 60 -- sh spawn", scratch);
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out, testing::Not(HasSubstr("\x1b")));
  EXPECT_EQ(contents_of(scratch.path("road-to-1600-failure.in")), "mine");
  EXPECT_EQ(contents_of(scratch.path("road-to-1600-failure-2.in")), "1\n");
  const std::vector<std::string> processes = moves_of(contents_of(scratch.path("pids")));
  EXPECT_GE(processes.size(), 2);
  for (const std::string& process : processes) EXPECT_NE(kill(std::stoi(process), 0), 0);
}

// Each of these reads an input by the contest's own limits, and says whether it keeps them.

bool is_within(int value, int least, int most) { return value >= least && value <= most; }

bool is_fair_mayan(std::istream& in) {
  int moves = 0;
  in >> moves;
  std::set<int> colours;
  for (int colour = 0; in >> colour;) colours.insert(colour);
  return is_within(moves, 1, 5) && is_within(*colours.rbegin(), 1, 10) &&
         *colours.rbegin() + 1 == std::ssize(colours);
}

bool is_fair_escape(std::istream& in) {
  bool is_fair = true;
  for (std::array<int, 4> head{}; in >> head[0] >> head[1] >> head[2] >> head[3];) {
    const auto [m, n, k, d] = head;
    is_fair &=
        is_within(m, 2, 100) && is_within(n, 2, 100) && k <= 100 && is_within(d, m + n, 1000);
    std::set<Cell> taken{{0, 0}};
    std::string other;
    for (Cell cell; std::ssize(taken) <= k && is_fair &&
                    in >> other >> other >> other >> cell.row >> cell.col;)
      is_fair &= taken.insert(cell).second;
  }
  return is_fair;
}

bool is_fair_abbott(std::istream& in) {
  const auto stays_on = [](Cell cell, char heading, std::size_t turn) {
    const Cell to = cell + step(kHeadings[(std::string_view("NESW").find(heading) + turn) % 4]);
    return std::ranges::all_of(std::array{cell.row, cell.col, to.row, to.col},
                               [](int at) { return is_within(at, 1, 9); });
  };
  bool is_fair = true;
  for (std::string word; in >> word && word != "END";) {
    Cell cell;
    Cell goal;
    char heading = 0;
    in >> cell.row >> cell.col >> heading >> goal.row >> goal.col;
    is_fair &= word.size() <= 20 && stays_on(cell, heading, 0) && std::max(goal.row, goal.col) <= 9;
    std::set<std::pair<Cell, char>> signs;
    while (in >> cell.row && cell.row != 0 && in >> cell.col) {
      while (in >> word && word != "*") {
        is_fair &= signs.emplace(cell, word[0]).second;
        for (const char turn : word.substr(1))
          is_fair &= stays_on(cell, word[0], std::string_view("FR?L").find(turn));
      }
    }
  }
  return is_fair;
}

bool is_fair(const std::string& kind, const std::string& input) {
  std::istringstream in(input);
  if (mistake_in(kind, input) != "none") return false;
  if (kind == "three-pieces") return is_within(std::stoi(input), 3, 10);
  if (kind == "road-to-1600") return is_within(std::stoi(input), 1, 500);
  if (kind == "mayan") return is_fair_mayan(in);
  return kind == "escape" ? is_fair_escape(in) : is_fair_abbott(in);
}

TEST(Trials, EveryInputAndEverySimplerOneKeepsToTheContest) {
  Random random(1);
  for (const std::string& kind : kProblems) {
    const Trials& trials = *find_kind(kind)->contest->trials;
    for (const Family& family : trials.families) {
      for (const int percent : {0, 0, 10, 25, 50, 100}) {
        std::string input = family.make(random, {percent});
        for (std::string before; input != before;) {
          ASSERT_TRUE(is_fair(kind, input)) << kind << ", " << family.name << '\n' << input;
          before = input;
          trials.simplify(before, [&](const std::string& simpler) {
            if (random.one_in(6)) input = simpler;
            return input != before;
          });
        }
      }
    }
  }
}

}  // namespace
}  // namespace gridproof::test
