#pragma once

#include <span>
#include <string>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/puzzle/kind.hpp"

namespace gridproof {

/// Writes levels as one contest input, or as the kind's own pack. If the format cannot hold them,
/// it writes nothing and throws `Unsupported`, naming all that stands in the way.
void write_contest_file(const Kind& kind, std::span<const Level* const> levels, TextWriter& out);

/// The same as text. In a pack, whose game needs a solution to each level, one is found for each
/// that has none that wins. Throws `Unsupported` if there is none, and `LimitReached`.
std::string as_contest_file(const Kind& kind, std::span<const Level* const> levels,
                            const Limits& limits);

}  // namespace gridproof
