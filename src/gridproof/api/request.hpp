#pragma once

#include "gridproof/api/json_parts.hpp"
#include "gridproof/api/responder.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/app/play_session.hpp"
#include "gridproof/model/level_request.hpp"

namespace gridproof::api {

/// Most requests are about the same file as the last one, and many about the same game.
struct RequestCache {
  std::string bytes;
  Json opened_as;  ///< the kind, the encoding and the name that were asked for
  std::optional<InputError> encoding_warning;
  app::Document document;
  Json played_as;  ///< the level and the seed of the session
  std::optional<app::PlaySession> session;
};

/// What the functions that answer a `Responder`'s requests are given.
struct Request {
  const Json& fields;
  RequestCache& cache;
  const Responder::Listener& listener;
  const std::atomic<bool>& cancelled;
  /// Further fields of the answer.
  WrittenFields& written;

  const app::Document& document() const { return cache.document; }
  /// From 0; the field counts from 1.
  std::size_t index() const;
  /// Those that the field `levels` names, as `--level` does, or else all. The file must be whole.
  std::vector<std::size_t> indices() const;
  const Level& level() const { return document().level(index()); }
  MoveList moves() const { return fields.value("moves", MoveList()); }
  std::string seed() const { return fields.value("seed", std::string(kDefaultSeed)); }
  Cell cell() const { return {fields.at("row"), fields.at("col")}; }
  Heading heading() const;
  Limits limits() const;
  /// The share of the work that the field `shard` asks for, or else all of it.
  Shard shard() const;
};

/// The value of an enumeration that has this name. `names` are those of all its values, in order.
template <class Enum>
Enum value_named(const std::string& name, std::span<const std::string_view> names,
                 const char* what) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Unsupported(quote(name) + " is no " + what);
  return static_cast<Enum>(found - names.begin());
}

/// The field `length`: a par, or a range of them.
std::optional<Range> length_in(const Json& fields);
/// The field `count`: how many levels to make.
int count_in(const Json& fields, int usual);

Json cell_as_json(Cell cell);
Json progress_as_json(const Progress& progress);
const Kind& kind_named(const std::string& name);

/// Each answers the request of its name. They are grouped as their source files are.
using Handler = Json(const Request&);
Handler on_kinds, on_read, on_decode, on_convert;
Handler on_palette, on_paint, on_resize, on_substitute, on_arrange, on_keep;
Handler on_position, on_gesture, on_input, on_advise, on_point, on_replay;
Handler on_solve, on_film, on_svg;
Handler on_analyse, on_report;
Handler on_check, on_check_shard;
Handler on_answer, on_judge;
Handler on_generate, on_gather;
Handler on_frame, on_vary;

}  // namespace gridproof::api
