// A program written against 203581a. It must compile unchanged, and print program.out, which is
// what it printed then.
#include <gridproof/api/responder.hpp>
#include <gridproof/base/text_stream.hpp>
#include <gridproof/kinds/all.hpp>
#include <gridproof/puzzle/audit/check.hpp>
#include <gridproof/puzzle/level.hpp>
#include <gridproof/puzzle/pack.hpp>
#include <gridproof/search/engine.hpp>
#include <iostream>

namespace gp = gridproof;

namespace {

/// From 1 to 100, by adding one or doubling.
struct Doubling {
  using State = std::uint32_t;
  using Move = char;

  static State start() { return 1; }
  static bool is_goal(State number) { return number == 100; }
  static void for_each_move(State number, auto visit) {
    if (number < 120) visit('+', number + 1);
    if (number <= 60) visit('*', number * 2);
  }
  static std::uint32_t state_count() { return 121; }
  static std::uint32_t index_of(State number) { return number; }
  static State state_at(std::uint32_t index) { return index; }
};

/// A level of the program's own, which is won by three steps.
class Corridor final : public gp::Level {
 public:
  Corridor() : Level("Corridor") {}

  gp::Solution solve(const gp::SolveOptions& options) const override {
    gp::Solution solution;
    solution.verdict = gp::Verdict::optimal;
    solution.moves.assign(lower_bound(options.after), "step");
    solution.score.length = lower_bound(options.after);
    return solution;
  }
  std::vector<std::string> legal_moves(gp::Moves) const override { return {"step"}; }
  int lower_bound(gp::Moves after) const override { return 3 - static_cast<int>(after.size()); }
  std::string explore(gp::Budget&, const std::function<void(gp::MoveGraph&)>&) const override {
    throw gp::Unpredictable("it is dark");
  }
  void for_each_element(const gp::ElementVisitor&) const override {}
  gp::Scene draw(const gp::Solution&, gp::View) const override {
    throw gp::Unsupported("it is dark");
  }
  gp::Controls controls() const override { return {false, "walk"}; }
  std::optional<std::string> move_for(const gp::Gesture&, gp::Moves) const override {
    return "step";
  }
  void write_table(gp::TextWriter& out) const override { out << "length = 3\n"; }
  std::vector<std::string> beyond_contest() const override { return {"corridors"}; }
  void write_contest(gp::TextWriter&) const override {}

 private:
  gp::Replay play_out(gp::Moves moves, const gp::ReplayOptions&) const override {
    const std::size_t played = std::min<std::size_t>(moves.size(), 3);
    return {played == 3 ? gp::Status::won : gp::Status::playing,
            played,
            {static_cast<int>(played), {}},
            "in the corridor",
            {},
            {}};
  }
};

void print_moves(const auto& moves) {
  for (const auto& move : moves) std::cout << ' ' << move;
  std::cout << '\n';
}

void use_the_engine() {
  const gp::Limits limits{gp::Seconds(600), 1 << 26, nullptr, 2, false};
  const auto outcome = gp::best_solution(Doubling(), limits);
  const gp::Standing& standing = outcome;
  std::cout << word(outcome.verdict) << ' ' << standing.lower_bound;
  print_moves(outcome.moves);
  const auto analysis = gp::analyse_space(Doubling());
  std::cout << analysis.states << ' ' << analysis.dead_states << ' ' << analysis.optimal_solutions
            << '\n';
}

void use_a_level(const gp::Level& level) {
  const gp::Solution solution = level.solve({{}, gp::Solver::generic, {}});
  const auto [status, played, score, position, refusal, cells] = level.replay(solution.moves);
  std::cout << level.name() << ' ' << word(status) << ' ' << played << ' ' << position << '\n'
            << level.lower_bound({}) << ' ' << level.controls().help << ' '
            << level.palette().brushes.size() << ' ' << level.stored_solutions().size() << ' '
            << level.beyond_contest().size() << ' '
            << level.move_for({gp::Gesture::Type::direction, gp::Heading::east, 0, {}}, {})
                   .value_or("none")
            << '\n'
            << level.outline().board;
  print_moves(level.legal_moves({}));
  try {
    level.avoiding_rule(1);
  } catch (const gp::Unsupported& error) {
    std::cout << error.what() << '\n';
  }
  const gp::Checkup checkup = gp::check_level(level, nullptr, {});
  std::cout << gp::standing_of(checkup.record) << '\n';
}

}  // namespace

int main() {
  use_the_engine();
  const std::string bytes =
      "format = 1\r\nkind = 'mayan'\r\n[[level]]\r\nname = 'Gap'\r\nmoves = 1\r\nboard = "
      "'1.11'\r\n";
  const gp::Pack pack = gp::read_pack(gp::read_text(gp::source_of(bytes)), gp::all_kinds());
  use_a_level(*pack.levels.at(gp::select_levels(pack.levels, "Gap").at(0)));
  use_a_level(Corridor());
  gp::api::Responder responder;
  std::cout
      << responder.respond(
             R"({"ask": "gesture", "type": "direction", "heading": "east", "row": 0, "col": 0})",
             bytes)
      << '\n';
}
