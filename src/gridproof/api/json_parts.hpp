#pragma once

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "gridproof/api/json.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/model/wording.hpp"

/// What the sources of this layer share. No public header shows the JSON library.
namespace gridproof::api {

using Json = nlohmann::ordered_json;

/// The text is all ASCII, so that a name can neither control a terminal nor be garbled by one.
inline std::string serialised(const Json& object) { return object.dump(-1, ' ', true); }

inline Json about(const Subject& subject) {
  Json object{{"file", valid_utf8(subject.file)},
              {"kind", subject.kind},
              {"level", subject.level},
              {"name", valid_utf8(subject.name)}};
  if (subject.line > 0) object["line"] = subject.line;
  return object;
}

inline void add_warnings(Json& object, const Subject& subject) {
  Json& list = object["warnings"] = Json::array();
  for (const InputError& warning : subject.warnings) {
    list.push_back({{"line", warning.place().line},
                    {"column", warning.place().column},
                    {"message", valid_utf8(message_of(warning))}});
  }
}

inline void add_figures(Json& object, const Score& score) {
  for (const Figure& figure : score.figures) object[figure.name] = figure.value;
  if (score.pushes) object["pushes"] = *score.pushes;
}

inline std::string_view word(Limit limit) {
  constexpr std::array<std::string_view, 5> kWords{"time", "memory", "cancelled", "capacity",
                                                   "states"};
  return kWords[static_cast<std::size_t>(limit)];
}

inline double rounded(double seconds) { return std::round(seconds * 1e6) / 1e6; }

/// Adds `verdict`, `length`, `moves` and the kind's own figures.
inline void add_result(Json& object, Verdict verdict, const Score& score, Moves moves,
                       bool has_length = true) {
  object["verdict"] = word(verdict);
  object["length"] = has_solution(verdict) && has_length ? Json(score.length) : Json();
  object["moves"] = moves;
  add_figures(object, score);
  if (!score.pushes) return;
  if (!has_solution(verdict)) object["pushes"] = nullptr;
  object["lurd"] = has_solution(verdict)
                       ? Json(std::accumulate(moves.begin(), moves.end(), std::string()))
                       : Json();
}

/// Adds all of a result but its board.
void add_solution(Json& object, const Solution& solution, std::span<const StoredSolution> stored);
void add_analysis(Json& object, const Analysis& analysis);

/// Has the result in words too, for a page to show.
Json solution_as_json(const Solution& solution, std::span<const StoredSolution> stored);
Json as_json(const Subject& subject, const Replay& replay);
Json as_json(const Subject& subject, const CheckResult& result);

}  // namespace gridproof::api
