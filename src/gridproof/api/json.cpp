
#include <algorithm>
#include <string>

#include "gridproof/api/json_parts.hpp"

namespace gridproof::api {
namespace {

/// A board can hold millions of numbers, too many to build a document from.
void write_with_board(const Json& object, const Grid<std::uint32_t>& board, TextWriter& out) {
  std::string members = serialised(object);
  members.pop_back();
  out << members << R"(,"board":[)";
  for (int row = 0; row < board.size().rows; ++row) {
    out << (row == 0 ? "" : ",");
    char separator = '[';
    for (const std::uint32_t number : board.row(row)) {
      char* const at = out.reserve(16);
      *at = std::exchange(separator, ',');
      out.commit(put_number(at + 1, number));
    }
    out << ']';
  }
  out << "]}\n";
}

}  // namespace

void add_solution(Json& object, const Solution& solution, std::span<const StoredSolution> stored) {
  add_result(object, solution.verdict, solution.score, solution.moves, !solution.board);
  if (solution.score.pushes)
    object["metric"] = kMetricNames[static_cast<std::size_t>(solution.metric)];
  object["lower_bound"] =
      solution.verdict == Verdict::unsolvable ? Json() : Json(solution.lower_bound);
  object["states"] = solution.effort.states;
  object["expanded"] = solution.effort.expanded;
  object["seconds"] = rounded(solution.seconds);
  if (solution.limit) object["limit"] = word(*solution.limit);
  if (!solution.caveat.empty()) object["caveat"] = solution.caveat;
  if (!stored.empty()) {
    object["stored_par"] = stored.front().length;
    object["stored_replays"] = std::ranges::all_of(stored, &StoredSolution::wins);
  }
}

Json solution_as_json(const Solution& solution, std::span<const StoredSolution> stored) {
  Json object{{"words", in_words(solution)}, {"detail", detail_of(solution)}};
  add_solution(object, solution, stored);
  if (!stored.empty()) object["stored_words"] = in_words(stored.front());
  return object;
}

void write_json(const Subject& subject, const Solution& solution,
                std::span<const StoredSolution> stored, TextWriter& out, Moves nearest_miss) {
  Json object = about(subject);
  add_solution(object, solution, stored);
  if (!nearest_miss.empty()) object["nearest_miss"] = nearest_miss;
  add_warnings(object, subject);
  if (solution.board) return write_with_board(object, *solution.board, out);
  out << serialised(object) << '\n';
}

Json as_json(const Subject& subject, const Replay& replay) {
  Json object = about(subject);
  object["status"] = word(replay.status);
  object["length"] = replay.score.length;
  add_figures(object, replay.score);
  object["position"] = replay.position;
  for (int row = 0; replay.cells && row < replay.cells->size().rows; ++row) {
    object["cells"].push_back(replay.cells->row(row));
  }
  if (const auto& refusal = replay.refusal) {
    object["illegal"] = {{"number", refusal->number},
                         {"move", valid_utf8(refusal->move)},
                         {"reason", refusal->reason}};
  }
  add_warnings(object, subject);
  return object;
}

void write_json(const Subject& subject, const Replay& replay, TextWriter& out) {
  out << serialised(as_json(subject, replay)) << '\n';
}

void write_json(std::string_view kind, const Judgement& judgement, TextWriter& out) {
  out << serialised({{"kind", kind},
                     {"ruling", word(judgement.ruling)},
                     {"reason", valid_utf8(judgement.reason)}})
      << '\n';
}

void write_answer_json(const Subject& subject, std::string_view answer, TextWriter& out) {
  Json object = about(subject);
  object["answer"] = valid_utf8(answer);
  out << serialised(object) << '\n';
}

}  // namespace gridproof::api
