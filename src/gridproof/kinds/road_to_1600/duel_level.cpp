#include "gridproof/kinds/road_to_1600/duel_level.hpp"

#include <stdexcept>

#include "gridproof/kinds/road_to_1600/contest_format.hpp"
#include "gridproof/kinds/road_to_1600/designer.hpp"
#include "gridproof/kinds/road_to_1600/kind.hpp"
#include "gridproof/kinds/road_to_1600/separation.hpp"
#include "gridproof/kinds/road_to_1600/walk.hpp"

namespace gridproof::road_to_1600 {
namespace {

constexpr const char* kHasNoMoves =
    "road-to-1600 has no moves: its answer is a board, and its walks are forced";

class DuelLevel final : public Paintable, public Writable, public Variable, public Level {
 public:
  DuelLevel(std::string name, Duel duel)
      : Level(std::move(name),
              {.paintable = this, .writable = this, .why_not = kHasNoMoves, .variable = this}),
        duel_(std::move(duel)) {}

  Solution solve(const SolveOptions& options) const override {
    if (!options.after.empty()) throw Unsupported(kHasNoMoves);
    Budget budget(options.limits);
    Solution solution;
    solution.limit = run_within_limits([&] { find_board(options.solver, budget, solution); });
    solution.seconds = budget.elapsed().count();
    return solution;
  }

  Scene draw(const Solution& shown, View view) const override {
    return road_to_1600::draw(duel_, shown.board, view);
  }

  Palette palette() const override { return kPainter.palette(duel_); }

  std::unique_ptr<const Level> painted(const Stroke& stroke) const override {
    Duel copy = duel_;
    kPainter.paint(copy, stroke);
    return make_level(name(), std::move(copy));
  }

  std::unique_ptr<const Level> resized(Size size) const override {
    Duel copy = duel_;
    kPainter.resize(copy, size);
    return make_level(name(), std::move(copy));
  }

  void write_table(TextWriter& out) const override { road_to_1600::write_table(duel_, out); }
  std::vector<std::string> beyond_contest() const override {
    return road_to_1600::beyond_contest(duel_);
  }
  void write_contest(TextWriter& out) const override { out << duel_.size.rows << '\n'; }

  Origin origin(const VariationRequest& request, std::string_view, Budget& budget) const override {
    check_can_be_varied(duel_.size);
    Duel duel = duel_;
    Effort effort;
    if (!duel.board) duel.board = find_separating_board(duel_, budget, effort);
    return make_origin<Designer, make_level>(std::move(duel), request);
  }

 private:
  void find_board(Solver solver, Budget& budget, Solution& solution) const {
    // The board outlives the budget, so it is not allocated from it, but it must fit the limit.
    const Reservation reservation(budget, sizeof(std::uint32_t) * duel_.size.area());
    std::optional<Board> board =
        duel_.board ? duel_.board : find_separating_board(duel_, budget, solution.effort);
    if (!board) {
      solution.verdict = Verdict::unsolvable;
      return;
    }
    std::vector<Figure> paid;
    for (const ChessPiece& piece : duel_.pieces) {
      paid.push_back({piece.name + "_pays", solver == Solver::generic
                                                ? walk_plainly(*board, piece, budget)
                                                : walk(*board, piece, budget)});
    }
    const bool separates = paid[0].value < paid[1].value;
    if (!separates && !duel_.board)
      throw std::logic_error("the board does not separate the pieces");
    solution.verdict = separates ? Verdict::solved : Verdict::unsolvable;
    solution.score.figures = std::move(paid);
    solution.board = std::move(board);
  }

  Duel duel_;
};

}  // namespace

std::unique_ptr<const Level> make_level(std::string name, Duel duel) {
  return std::make_unique<DuelLevel>(std::move(name), std::move(duel));
}

}  // namespace gridproof::road_to_1600
