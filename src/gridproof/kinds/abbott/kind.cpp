#include "gridproof/kinds/abbott/kind.hpp"

#include "gridproof/kinds/abbott/contest_format.hpp"
#include "gridproof/kinds/abbott/designer.hpp"
#include "gridproof/kinds/abbott/draw.hpp"
#include "gridproof/kinds/abbott/judge.hpp"
#include "gridproof/kinds/abbott/painter.hpp"
#include "gridproof/kinds/abbott/removals.hpp"
#include "gridproof/kinds/abbott/solver.hpp"
#include "gridproof/kinds/abbott/table_format.hpp"
#include "gridproof/kinds/abbott/trials.hpp"
#include "gridproof/puzzle/pack.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::abbott {
namespace {

constexpr Parts<Maze, Rules> kParts{solve,
                                    draw,
                                    write_table,
                                    beyond_contest,
                                    write_input,
                                    for_each_removal,
                                    explore_space<Rules>,
                                    &kPainter};

std::unique_ptr<const Level> level_of(std::string name, Maze maze) {
  maze.name = name;
  return make_level(kParts, std::move(name), std::move(maze));
}

void read(std::string_view text, Pack& pack) {
  Scanner in(text);
  MazeReader reader(in);
  while (const Maze* maze = reader.next()) {
    pack.levels.push_back(make_level(kParts, maze->name, cropped(*maze)));
  }
}

std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return level_of(std::move(name), read_table(settings));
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

constexpr Generator kGenerator{kOrderOptions, open_workshop<Designer, level_of>};
constexpr TableFormat kTableFormat{kRuleKeys, kLevelKeys, read_level};
constexpr Contest kContest{.answer = answer,
                           .judge = judge,
                           .has_many_cases = true,
                           .has_names = true,
                           .last_line = "END\n",
                           .trials = &kTrials};

}  // namespace

constinit const Kind kKind{"abbott",  resembles, read,       &kTableFormat,
                           &kContest, nullptr,   &kGenerator};

}  // namespace gridproof::abbott
