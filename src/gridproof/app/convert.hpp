#pragma once

#include "gridproof/app/document.hpp"
#include "gridproof/tools/generate/generate.hpp"

namespace gridproof::app {

struct Conversion {
  std::string text;
  /// Each names something that the format could not keep.
  std::vector<std::string> notes;
};

/// Writes levels as a level file or, with `to_contest`, in their kind's own format. Throws
/// `Unsupported` if that cannot hold them. For a pack, the missing solutions are searched for, each
/// within `limits`. If the format cannot do without one, that may throw `LimitReached`.
Conversion convert(const Kind& kind, std::span<const Level* const> wanted, bool to_contest,
                   const Limits& limits = {});

/// Writes generated levels in the format that their request names.
std::string text_of(const Kind& kind, std::span<const GeneratedLevel> generated,
                    const LevelRequest& request);

/// Whether the document is a pack of its kind's own, which stores a solution with each level.
bool stores_solutions(const Document& document);

/// Takes the bytes of such a pack, and replaces the stored solutions that are missing, wrong or
/// longer than those found. All other bytes stay as they are.
std::string with_better_solutions(const Document& document, std::string_view bytes,
                                  const FoundSolutions& found);

}  // namespace gridproof::app
