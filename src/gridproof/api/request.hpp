#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "gridproof/api/json_parts.hpp"
#include "gridproof/api/responder.hpp"

namespace gridproof::api {

/// What the functions that answer a `Responder`'s requests are given.
struct Request {
  const Json& fields;
  const OpenFile& file;
  const Responder::Listener& listener;

  /// From 0; the field counts from 1.
  std::size_t index() const;
  const Level& level() const { return *file.pack.levels[index()]; }
  MoveList moves() const { return fields.value("moves", MoveList()); }
  Cell cell() const { return {fields.at("row"), fields.at("col")}; }
  Heading heading() const;
  Limits limits() const;
};

Json progress_as_json(const Progress& progress);
const Kind& kind_named(const std::string& name);

// file_requests.cpp
Json on_kinds(const Request& request);
Json on_read(const Request& request);
Json on_decode(const Request& request);
Json on_palette(const Request& request);
Json on_paint(const Request& request);
Json on_resize(const Request& request);

// play_requests.cpp
Json on_position(const Request& request);
Json on_gesture(const Request& request);
Json on_advise(const Request& request);
Json on_point(const Request& request);

// search_requests.cpp
Json on_solve(const Request& request);
Json on_film(const Request& request);
Json on_svg(const Request& request);
Json on_analyse(const Request& request);

// generate_requests.cpp
Json on_generate(const Request& request);

}  // namespace gridproof::api
