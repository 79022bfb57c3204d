#include "gridproof/kinds/road_to_1600/kind.hpp"

#include <stdexcept>
#include <vector>

#include "gridproof/kinds/road_to_1600/construction.hpp"
#include "gridproof/kinds/road_to_1600/contest_format.hpp"
#include "gridproof/kinds/road_to_1600/judge.hpp"
#include "gridproof/kinds/road_to_1600/walk.hpp"

namespace gridproof::road_to_1600 {
namespace {

class Construction final : public Level {
 public:
  explicit Construction(int side) : Level(""), side_(side) {}

  bool has_moves() const override { return false; }

  Solution solve(const SolveOptions& options) const override {
    if (!options.after.empty()) refuse_moves();
    Budget budget(options.limits);
    Solution solution;
    const auto outcome = within_limits<int>([&](Outcome<int>& result) {
      result.verdict = side_ < kSmallestSide ? Verdict::unsolvable : Verdict::solved;
      if (result.verdict == Verdict::unsolvable) return;
      Board board = construct(side_);
      const auto pays = [&](std::string_view piece) {
        return options.solver == Solver::generic
                   ? walk_plainly(board, orthodox_piece(piece), budget)
                   : walk(board, orthodox_piece(piece), budget);
      };
      const int rook = pays("rook");
      const int queen = pays("queen");
      if (rook >= queen) throw std::logic_error("the constructed board does not favour the rook");
      solution.score.figures = {{"rook_pays", rook}, {"queen_pays", queen}};
      solution.board = std::move(board);
    });
    solution.verdict = outcome.verdict;
    solution.limit = outcome.limit;
    solution.seconds = budget.elapsed().count();
    return solution;
  }

  Replay replay(Moves /*moves*/) const override { refuse_moves(); }
  std::vector<std::string> legal_moves(Moves /*after*/) const override { refuse_moves(); }
  int lower_bound(Moves /*after*/) const override { refuse_moves(); }

  void write_contest(TextWriter& out) const override { out << side_ << '\n'; }

 private:
  [[noreturn]] static void refuse_moves() {
    throw Unsupported("road-to-1600 has no moves: its answer is a board, and its walks are forced");
  }

  int side_;
};

void read(std::string_view text, Levels& levels) {
  Scanner in(text);
  levels.push_back(std::make_unique<Construction>(read_input(in)));
}

void answer(const AnswerJob& job) {
  const int side = read_input(job.input);
  if (side < kSmallestSide) {
    job.output << kNoSolution << '\n';
  } else {
    std::vector<std::uint32_t> numbers(side);
    for (int row = 0; row < side; ++row) {
      construct_row(row, numbers);
      write_row(numbers, job.output);
    }
  }
  job.answered({});
}

constexpr Contest kContest{answer, judge};

}  // namespace

constinit const Kind kKind{"road-to-1600", resembles, read, &kContest};

}  // namespace gridproof::road_to_1600
