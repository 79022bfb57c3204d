#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/escape/field.hpp"

namespace gridproof::escape {

inline constexpr std::string_view kNoSolution = "Bad luck!";

bool resembles(std::string_view text);
bool is_typical_line(std::string_view line);

Field read_case(Scanner& in);

/// Visits the cases up to the end of the input, which must hold at least one.
template <class Visit>
void for_each_case(Scanner& in, Visit visit) {
  for (int number = 1; number == 1 || !in.at_end(); ++number) visit(read_case(in), number);
}

/// See `Writable::beyond_contest`.
std::vector<std::string> beyond_contest(const Field& field);

void write_input(const Field& field, TextWriter& out);

}  // namespace gridproof::escape
