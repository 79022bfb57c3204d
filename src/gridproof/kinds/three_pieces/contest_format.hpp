#pragma once

#include <string_view>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/three_pieces/tour.hpp"

namespace gridproof::three_pieces {

bool resembles(std::string_view text);

/// Reads the one board of an input, to its end.
Tour read_input(Scanner& in);

void write_input(const Tour& tour, TextWriter& out);

}  // namespace gridproof::three_pieces
