#include <fmt/format.h>

#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/abbott/contest_format.hpp"
#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/kinds/abbott/lockstep_finder.hpp"
#include "gridproof/kinds/abbott/solver.hpp"

namespace gridproof::abbott {
namespace {

/// Answers mazes in the order in which they come, but holds back a few to search them together.
class Answerer {
 public:
  explicit Answerer(const AnswerJob& job) : job_(job), budget_(job.limits) {}

  void add(const Maze& maze) {
    if (maze.size() != kContestSize) {
      flush();
      return answer_alone(maze);
    }
    names_[waiting_] = maze.name;
    lockstep_.load(waiting_++, maze);
    if (waiting_ == LockstepFinder::kMazes) flush();
  }

  void flush() {
    lockstep_.search();
    for (int slot = 0, count = std::exchange(waiting_, 0); slot < count; ++slot) {
      const auto cells = lockstep_.route(slot);
      write(names_[slot], !cells.empty(), [&] { write_route(cells, job_.output); });
    }
  }

 private:
  void answer_alone(const Maze& maze) {
    write(maze.name, finder_.search(maze, Rules(maze).start()),
          [&] { write_route(maze.entrance, finder_.route(), job_.output); });
  }

  template <class WriteRoute>
  void write(const std::string& name, bool is_solvable, WriteRoute write_its_route) {
    job_.output << name << '\n';
    if (is_solvable) {
      write_its_route();
    } else {
      job_.output << kNoSolution << '\n';
    }
    job_.answered(name);
  }

  const AnswerJob& job_;
  Budget budget_;
  RouteFinder finder_{budget_};
  LockstepFinder lockstep_;
  std::array<std::string, LockstepFinder::kMazes> names_;
  int waiting_ = 0;
};

void answer(const AnswerJob& job) {
  Answerer answerer(job);
  MazeReader reader(job.input);
  try {
    while (const Maze* maze = reader.next()) answerer.add(*maze);
  } catch (...) {
    answerer.flush();  // the mazes before a mistake still get their answers
    throw;
  }
  answerer.flush();
}

constexpr std::string_view kIndent = "  ";

std::optional<Cell> parse_item(std::string_view item) {
  if (!item.starts_with('(') || !item.ends_with(')')) return std::nullopt;
  const auto parts = split(item.substr(1, item.size() - 2), ',');
  if (parts.size() != 2) return std::nullopt;
  const auto row = parse_printed_int(parts[0]);
  const auto col = parse_printed_int(parts[1]);
  if (!row || !col || *row < 0 || *col < 0) return std::nullopt;
  return Cell{*row - 1, *col - 1};
}

std::vector<Cell> read_route(ContestOutput& output) {
  const std::string expected =
      fmt::format("two spaces and then a route or {}", quote(trim(kNoSolution)));
  std::vector<Cell> cells;
  // Names are never indented, so the route continues for as long as the lines are indented.
  while (cells.empty() || output.peek().value_or("").starts_with(' ')) {
    const std::string_view line = output.line(expected);
    if (!line.starts_with(kIndent) || line[kIndent.size()] != '(') {
      output.malformed(fmt::format("unexpected {}, expected {}", quote(line), expected));
    }
    if (cells.size() % kItemsPerLine != 0) {
      output.malformed("the route goes on after a short line, expected ten items a line");
    }
    const auto items = split(line.substr(kIndent.size()), ' ');
    for (const std::string_view item : items) {
      const auto cell = parse_item(item);
      if (!cell) {
        output.malformed(fmt::format("unexpected {}, expected items like (3,1), one space apart",
                                     quote(item.empty() ? " " : item)));
      }
      cells.push_back(*cell);
    }
    if (items.size() > kItemsPerLine) {
      output.malformed(fmt::format("the line has {} items, expected at most ten", items.size()));
    }
  }
  return cells;
}

/// Says why the cells are not a route from the entrance to the goal, or nothing if they are.
std::optional<std::string> find_fault(const Maze& maze, const std::vector<Cell>& cells) {
  if (cells.front() != maze.entrance) {
    return fmt::format("the route starts at {}, but the entrance is {}", label_of(cells.front()),
                       label_of(maze.entrance));
  }
  const Rules rules(maze);
  Playthrough walk(rules);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const auto heading = heading_of(cells[i] - cells[i - 1]);
    if (!heading) {
      return fmt::format("step {} goes from {} to {}, which are not neighbours", i,
                         label_of(cells[i - 1]), label_of(cells[i]));
    }
    if (const auto reason = walk.try_move(*heading)) return fmt::format("step {} {}", i, *reason);
  }
  if (walk.won()) return std::nullopt;
  if (cells.size() == 1) return "the route has no step, but the first step is always taken";
  return fmt::format("the route ends at {}, but the goal is {}", label_of(cells.back()),
                     label_of(maze.goal));
}

std::optional<std::string> judge_maze(const Maze& maze, ContestOutput& output,
                                      RouteFinder& finder) {
  const std::string_view name = output.line("the name " + quote(maze.name));
  if (name.empty() || (name != maze.name && trim(name) == maze.name)) {
    output.malformed(fmt::format("unexpected {}, expected {}", quote(name), quote(maze.name)));
  }
  if (name != maze.name) return fmt::format("the output calls it {}", quote(name));

  const bool solvable = finder.search(maze, Rules(maze).start());
  const auto shortest = solvable ? std::ssize(finder.route()) : 0;
  if (output.accept(kNoSolution)) {
    if (!solvable) return std::nullopt;
    return "the output finds no solution, but there is one of " + counted(shortest, "step");
  }
  const std::vector<Cell> cells = read_route(output);
  if (auto fault = find_fault(maze, cells)) return fault;
  if (std::ssize(cells) - 1 == shortest) return std::nullopt;
  return fmt::format("the route takes {} steps, but the shortest takes {}", cells.size() - 1,
                     shortest);
}

}  // namespace

void judge(Scanner& input, ContestOutput& output, const Limits& limits) {
  Budget budget(limits);
  RouteFinder finder(budget);
  MazeReader reader(input);
  for (int number = 1; const Maze* maze = reader.next(); ++number) {
    if (const auto fault = judge_maze(*maze, output, finder)) {
      reject_as_wrong(fmt::format("maze {} ({}): {}", number, quote(maze->name), *fault));
    }
  }
}

constinit const Contest kContest{.answer = answer,
                                 .judge = judge,
                                 .has_many_cases = true,
                                 .has_names = true,
                                 .last_line = "END\n",
                                 .trials = &kTrials};

}  // namespace gridproof::abbott
