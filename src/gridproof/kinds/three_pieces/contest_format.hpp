#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/three_pieces/tour.hpp"

namespace gridproof::three_pieces {

bool resembles(std::string_view text);
bool is_typical_line(std::string_view line);

/// Reads the one board of an input, to its end.
Tour read_input(Scanner& in);

/// See `Writable::beyond_contest`.
std::vector<std::string> beyond_contest(const Tour& tour);

void write_input(const Tour& tour, TextWriter& out);

}  // namespace gridproof::three_pieces
