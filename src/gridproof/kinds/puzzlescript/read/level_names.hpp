#pragma once

#include <string>

#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// Names levels from the lines above their maps. A fork's `level`, or failing that `title`, names
/// the next level, and `section` names all levels up to the next section. Any other level takes the
/// nearest comment or message that reads like a title.
class LevelNamer {
 public:
  /// Takes a line that starts with `section`, `level` or `title`.
  void take_name(const Line& line);
  void take_message(const Line& line);

  /// Returns the name of the level that starts here. It may be empty.
  std::string name_of_map(const Line& first_row);

 private:
  void consider(std::string_view remark);

  std::string given_;
  std::string guessed_;
  std::string section_;
  int count_ = 0;  // the number of levels so far in this section
};

}  // namespace gridproof::puzzlescript
