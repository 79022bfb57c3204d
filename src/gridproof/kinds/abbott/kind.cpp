#include "gridproof/kinds/abbott/kind.hpp"

#include "gridproof/kinds/abbott/contest_format.hpp"
#include "gridproof/kinds/abbott/judge.hpp"
#include "gridproof/kinds/abbott/solver.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::abbott {
namespace {

struct Parts {
  using Definition = Maze;
  using Rules = abbott::Rules;
  static constexpr auto solve = abbott::solve;
  static constexpr auto write_contest = write_input;
};

void read(std::string_view text, Levels& levels) {
  Scanner in(text);
  MazeReader reader(in);
  while (const Maze* maze = reader.next()) {
    levels.push_back(std::make_unique<RulesLevel<Parts>>(maze->name, cropped(*maze)));
  }
}

void answer(const AnswerJob& job) {
  Budget budget(job.limits);
  RouteFinder finder(budget);
  MazeReader reader(job.input);
  while (const Maze* maze = reader.next()) {
    const bool solvable = finder.search(*maze, Rules(*maze).start());
    job.output << maze->name << '\n';
    if (solvable) {
      write_route(maze->entrance, finder.route(), job.output);
    } else {
      job.output << kNoSolution << '\n';
    }
    job.answered(maze->name);
  }
}

constexpr Contest kContest{answer, judge};

}  // namespace

constinit const Kind kKind{"abbott", resembles, read, &kContest};

}  // namespace gridproof::abbott
