#include "gridproof/kinds/abbott/contest_format.hpp"
#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/kinds/abbott/solver.hpp"

namespace gridproof::abbott {
namespace {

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

}  // namespace

constinit const Contest kContest{.answer = answer,
                                 .judge = judge,
                                 .has_many_cases = true,
                                 .has_names = true,
                                 .last_line = "END\n",
                                 .trials = &kTrials};

}  // namespace gridproof::abbott
