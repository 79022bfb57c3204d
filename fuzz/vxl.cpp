// Vexed packs: reading them, and writing them again with better solutions.
#include "gridproof/formats/read_pack.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  const Kind& kind = *find_kind("vexed");
  const std::string text = text_in(source_of(bytes));
  const Pack pack = read_pack(text, kind);
  exercise(pack);
  // Not every character of another encoding can be written back as it was.
  if (pack.error || !kind.resembles(text) || !is_utf8_text(bytes)) return;
  const auto rewritten = [&](const FoundSolutions& found) {
    return kind.pack_format->with_better_solutions(bytes, pack.levels, found);
  };
  require(rewritten({}) == bytes, "with nothing found, a pack stays as it was");
  const Pack again = read_pack(text_in(source_of(rewritten({{0, {"aA"}}}))), kind);
  require(!again.error && again.levels.size() == pack.levels.size(),
          "a pack survives being rewritten");
}
