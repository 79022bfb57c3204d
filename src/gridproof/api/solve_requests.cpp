#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/app/solve.hpp"
#include "gridproof/tools/solve/improve.hpp"

namespace gridproof::api {
namespace {

/// The moves or the board of an earlier answer, to be drawn.
Solution shown_in(const Request& request) {
  Solution shown;
  shown.moves = request.moves();
  shown.seed = request.seed();
  if (!request.fields.contains("board")) return shown;
  std::vector<std::uint32_t> numbers;
  for (const Json& row : request.fields.at("board")) {
    for (const Json& number : row) numbers.push_back(number);
  }
  Grid<std::uint32_t>& board = shown.board.emplace(request.level().draw({}, View::position).size());
  std::vector<std::uint32_t> sorted = numbers;
  std::ranges::sort(sorted);
  if (numbers.size() != board.cells().size() || sorted.front() != 1 ||
      sorted.back() != sorted.size() || std::ranges::adjacent_find(sorted) != sorted.end())
    throw Unsupported("that is no board of this level");
  std::ranges::copy(numbers, board.cells().begin());
  return shown;
}

app::SolveRequest solve_request_in(const Request& request) {
  const Json& fields = request.fields;
  app::SolveRequest wanted;
  wanted.solver = value_named<Solver>(fields.value("solver", "tuned"), kSolverNames, "solver");
  wanted.metric = value_named<Metric>(fields.value("metric", "moves"), kMetricNames, "metric");
  wanted.seed = request.seed();
  wanted.takes_any = fields.value("any", false);
  wanted.avoided_rules = fields.value("avoid_rules", std::vector<int>());
  if (fields.contains("after")) wanted.after = fields.at("after").get<MoveList>();
  if (fields.contains("improve")) wanted.known = fields.at("improve").get<MoveList>();
  return wanted;
}

}  // namespace

Json on_solve(const Request& request) {
  app::SolveRequest wanted = solve_request_in(request);
  // Unlike `improve`, these moves may be from before an edit.
  const MoveList kept = request.fields.value("kept", MoveList());
  const bool kept_wins = !kept.empty() && !request.level().mistake() &&
                         request.level().has_moves() &&
                         !OfferedSolution(request.level(), kept, request.seed()).refusal;
  if (kept_wins && !wanted.known && !wanted.after && wanted.avoided_rules.empty())
    wanted.known = kept;
  // A page stops a search by ending its worker, so it must have each solution as it is found.
  if (request.listener) {
    wanted.on_solution = [&](const app::SolveResult& best, const Progress& progress) {
      Json message = progress_as_json(progress);
      message["best"] = solution_as_json(best.solution, best.stored);
      request.listener(serialised(message));
    };
  }
  const auto result = app::solve(request.document(), request.index(), wanted, request.limits());
  if (result.refusal) throw Unsupported(in_words(*result.refusal));
  Json object = solution_as_json(result.solution, result.stored);
  if (!kept.empty()) object["kept_wins"] = kept_wins;
  const auto& board = result.solution.board;
  if (board && board->size().area() <= Scene::kMaxSide * Scene::kMaxSide) {
    for (int row = 0; row < board->size().rows; ++row) object["board"].push_back(board->row(row));
  }
  return object;
}

Json on_film(const Request& request) {
  request.written.emplace_back(
      "scene", scene_as_text(request.level().draw(shown_in(request), View::animation)));
  return Json::object();
}

Json on_svg(const Request& request) {
  const Solution shown = shown_in(request);
  const bool is_animated =
      (shown.board || !shown.moves.empty()) && !request.fields.value("still", false);
  const Card card =
      app::card_of(request.document(), request.index(), shown, request.fields.value("words", ""),
                   is_animated ? View::animation : View::storyboard);
  return {{"svg", render_svg({&card, 1})}};
}

}  // namespace gridproof::api
