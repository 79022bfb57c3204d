// The five contest readers, and telling them apart.
#include "gridproof/formats/read_pack.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  const std::string text = text_in(source_of(bytes));
  if (resembles_level_file(text)) return;
  read_pack(text, all_kinds());
  for (const Kind* kind : all_kinds()) exercise(read_pack(text, *kind));
}
