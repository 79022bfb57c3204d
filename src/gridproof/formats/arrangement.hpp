#pragma once

#include <optional>
#include <span>

#include "gridproof/formats/revision.hpp"

namespace gridproof {

/// The levels that a file is to have, in order. Each is the index of one that it has now, or is
/// empty for a new one. So a level can be moved, repeated or left out.
using Arrangement = std::span<const std::optional<std::size_t>>;

/// Rearranges `text`, from which `pack` was read. A level takes its title, its notes and the
/// comment above it along. A game's messages stay where they are. Throws `Unsupported`.
Revision with_arrangement(std::string_view text, const Pack& pack, Arrangement wanted);

}  // namespace gridproof
