// Level files: the keys of every kind, and the boards drawn in them.
#include "gridproof/formats/read_pack.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  const std::string text = text_in(source_of(bytes));
  if (resembles_level_file(text)) exercise(read_pack(text, all_kinds()));
}
