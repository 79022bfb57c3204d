#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/puzzle/audit/analysis_words.hpp"
#include "gridproof/puzzle/audit/depth_chart.hpp"
#include "gridproof/puzzle/audit/fatal_map.hpp"
#include "gridproof/puzzle/wording.hpp"
#include "gridproof/scene/svg.hpp"

namespace gridproof::api {
namespace {

/// The moves or the board of an earlier answer, to be drawn.
Solution shown_in(const Request& request) {
  Solution shown;
  shown.moves = request.moves();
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

Json solution_as_json(const Solution& solution, std::span<const StoredSolution> stored) {
  Json object{{"words", in_words(solution)}};
  add_solution(object, solution, stored);
  if (!stored.empty()) object["stored_words"] = in_words(stored.front());
  return object;
}

/// The result that a search would have if it were stopped now.
Solution interim_solution(const Level& level, MoveList moves, const Progress& progress) {
  const Replay replay = level.replay(moves);
  if (replay.status != Status::won) throw std::logic_error("the solver's moves do not win");
  Solution solution;
  solution.verdict = Verdict::solved;
  solution.moves = std::move(moves);
  solution.score = replay.score;
  solution.lower_bound = std::min(progress.standing.lower_bound, replay.score.length);
  solution.effort = progress.standing.effort;
  solution.seconds = progress.elapsed.count();
  solution.limit = Limit::cancelled;
  return solution;
}

Json fatal_map_of(const Level& level, const Analysis& analysis) {
  try {
    return scene_as_json(draw_fatal_map(level, analysis));
  } catch (const SceneTooLarge&) {
    return nullptr;
  }
}

}  // namespace

Json on_solve(const Request& request) {
  const Level& level = request.level();
  const std::vector<StoredSolution> stored = check_stored_solutions(level);
  Limits limits = request.limits();
  // A page stops a search by ending its worker, so it must have each solution as it is found.
  if (request.listener) {
    limits.on_solution = [&](MoveList moves, const Progress& progress) {
      Json message = progress_as_json(progress);
      message["best"] =
          solution_as_json(interim_solution(level, std::move(moves), progress), stored);
      request.listener(serialised(message));
    };
  }
  const Solution solution = level.solve({limits, Solver::tuned, {}});
  Json object = solution_as_json(solution, stored);
  if (solution.board && solution.board->size().area() <= Scene::kMaxSide * Scene::kMaxSide) {
    for (int row = 0; row < solution.board->size().rows; ++row)
      object["board"].push_back(solution.board->row(row));
  }
  return object;
}

Json on_film(const Request& request) {
  return {{"scene", scene_as_json(request.level().draw(shown_in(request), View::animation))}};
}

Json on_svg(const Request& request) {
  const Level& level = request.level();
  const Solution shown = shown_in(request);
  const bool is_animated = shown.board || !shown.moves.empty();
  const std::array cards{
      Card{level.name().empty() ? fmt::format("Level {}", request.index() + 1) : level.name(),
           request.fields.value("words", ""),
           level.draw(shown, is_animated ? View::animation : View::storyboard), is_animated}};
  return {{"svg", render_svg(cards)}};
}

Json on_analyse(const Request& request) {
  const Analysis analysis =
      analyse(request.level(), {.limits = request.limits(),
                                .wants_needs = request.fields.value("needs", false),
                                .wants_fatal_spots = true});
  Json object{{"reservation", reservation_about(analysis)},
              {"statements", Json::array()},
              {"elements", Json::array()},
              {"fatal_map", fatal_map_of(request.level(), analysis)},
              {"chart", analysis.depths.empty() ? Json() : Json(depth_chart(analysis))}};
  add_analysis(object, analysis);
  for (const auto& [label, text, moves] : statements_of(analysis))
    object["statements"].push_back({{"label", label}, {"text", text}, {"moves", moves}});
  for (const Need& need : analysis.needs.value_or(std::vector<Need>()))
    object["elements"].push_back({{"label", printable(need.element)}, {"text", in_words(need)}});
  return object;
}

}  // namespace gridproof::api
