#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gridproof/kinds/sokoban/puzzle.hpp"

namespace gridproof::sokoban {

/// A level of a pack, and where it stands in the text.
struct PackEntry {
  Puzzle puzzle;
  std::int64_t line = 1;  ///< of its first row
  // These are parts of the text, and are empty for an XML pack.
  std::string_view rows;
  std::string_view whole;  ///< from its title to its last note
};

struct PackContents {
  std::vector<PackEntry> entries;
  std::vector<InputError> warnings;
};

/// Reads boards among free text, as in `.xsb`, `.sok`, `.txt` and Boxoban files. The text above the
/// first level is kept with that level.
PackContents read_text_pack(std::string_view text);

bool is_xml(std::string_view text);

/// Reads an `.slc` file. Throws `InputError` if it is not well-formed.
PackContents read_xml_pack(std::string_view text);

}  // namespace gridproof::sokoban
