#include "gridproof/formats/read_pack.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/tools/audit/analysis.hpp"
#include "solving.hpp"

namespace gridproof::bench {
namespace {

std::string sokoban_with(std::string_view board) {
  return "OBJECTS\nBackground .\nwhite\nWall #\ngrey\nPlayer P\nblue\nCrate *\norange\nTarget "
         "O\nred\n"
         "LEGEND\nSOUNDS\nCOLLISIONLAYERS\nBackground\nTarget\nPlayer, Wall, Crate\n"
         "RULES\n[ > Player | Crate ] -> [ > Player | > Crate ]\nWINCONDITIONS\nall Target on "
         "Crate\nLEVELS\n" +
         std::string(board);
}

std::string open_maze(int side) {
  std::string text =
      "format = 1\nkind = 'abbott'\n[[level]]\nturns = 'no-left'\ngoal = [2, 2]\nboard = '''\n";
  for (int row = 0; row < side; ++row)
    text += (row == side / 2 ? ">" : ".") + std::string(side - 1, '.') + '\n';
  return text + "'''\n";
}

std::string numbered_board(int side) {
  std::string text = std::to_string(side) + '\n';
  // 7 shares no factor with the area, so this is a permutation.
  for (int square = 0; square < side * side; ++square)
    text += std::to_string(square * 7 % (side * side) + 1) + ' ';
  return text;
}

/// Beside the least that can be done with the same graph: to make every move once, and keep nothing
/// but the states.
void time_analysis(benchmark::State& state, const std::string& text) {
  const Pack pack = read_pack(text, all_kinds());
  check(!pack.error, "the level has a mistake");
  const Level& level = *pack.levels.front();
  while (state.KeepRunning()) {
    const double plain = seconds_for([&] {
      Budget budget;
      level.explorable().explore(budget, [](MoveGraph& graph) {
        for (StateId id = 0; id < graph.size(); ++id) graph.branches(id, std::nullopt);
      });
    });
    Analysis analysis;
    const double whole = seconds_for([&] { analysis = analyse(level); });
    state.SetIterationTime(whole);
    state.counters["positions"] = static_cast<double>(analysis.states.value);
    state.counters["dead"] = static_cast<double>(analysis.dead_states.value);
    state.counters["times_enumeration"] = whole / plain;
    check(analysis.is_complete && whole <= 3 * plain,
          "it takes " + std::to_string(whole / plain) + " enumerations");
  }
}

void measure_analysis(benchmark::State& state, const std::string& text) {
  const TemporaryFile level(text);
  const TemporaryFile output;
  while (state.KeepRunning()) {
    const Usage usage = run_process(
        {GRIDPROOF_PROGRAM, "analyse", level.path(), "--json", "--memory", "1G", "--time", "600"},
        "/dev/null", output.path());
    check(usage.exit_code == 0, "the analysis is incomplete");
    state.SetIterationTime(usage.wall_seconds);
    state.counters["positions"] =
        nlohmann::json::parse(std::ifstream(output.path()))["states"].get<double>();
    state.counters["peak_MB"] = usage.peak_megabytes;
  }
}

void time_order(benchmark::State& state, std::string_view order, double most_seconds) {
  Command command{GRIDPROOF_PROGRAM,           "generate", "--threads", "2", "--time",
                  std::to_string(most_seconds)};
  for (const std::string_view word : split_words(order)) command.emplace_back(word);
  command.insert(command.end(), {"--seed", ""});
  double slowest = 0;
  for (int seed = 1; state.KeepRunning(); ++seed) {
    command.back() = std::to_string(seed);
    const Usage usage = run_process(command, "/dev/null", "/dev/null");
    check(usage.exit_code == 0, "the order is not met in time");
    state.SetIterationTime(usage.wall_seconds);
    state.counters["slowest_s"] = slowest = std::max(slowest, usage.wall_seconds);
  }
}

}  // namespace

void add_audit_benchmarks(Suite& suite) {
  const std::map<std::string, std::string> levels{
      {"abbott", open_maze(1000)},
      {"escape", "100 100 2 400\nE 3 1 50 0\nS 4 2 0 50\n"},
      {"mayan", "5\n1 2 3 0\n2 3 1 4 0\n3 1 2 0\n4 4 0\n0\n"},
      {"puzzlescript", sokoban_with("P......\n.*.*.O.\n..*..O.\n.*.O.O.\n.......\n")},
      {"three-pieces", numbered_board(20)},
      {"vexed", "0;Pits;10/10/10/1a~b~~c~d1/1d~c~~b~a1/2~1~~1~2/1~~~~~~~~1/10;\n"}};
  for (const auto& [kind, text] : levels)
    suite.add("analyse/" + kind, 1, [level = text](auto& state) { time_analysis(state, level); });
  suite.add("analyse/ten-million", 1, [](auto& state) {
    measure_analysis(
        state,
        sokoban_with("P.......\n.*.*..O.\n..*...O.\n.*..O.O.\n........\n........\n...#####\n"));
  });

  const auto add_request = [&](std::string_view order, double seconds) {
    suite.add("generate/" + std::string(split_words(order).front()), 3,
              [=](auto& state) { time_order(state, order, seconds); });
  };
  add_request("abbott --count 20 --size 7x7 --length 60..80 --unique", 5);
  add_request("mayan --count 20 --size 5x7 --blocks 18.. --length 5", 20);
  add_request("escape --count 20 --size 15x15 --length 56..", 10);
  add_request("vexed --count 10 --size 10x8 --length 20..", 60);
}

}  // namespace gridproof::bench
