// The decoder: how a file arrives must not change what it says.
#include "gridproof/base/text.hpp"

#include "gridproof/formats/toml.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  const std::string whole = text_in(source_of(bytes));
  const ByteSource source = source_of(bytes);
  std::size_t calls = 0;
  const std::string in_pieces = text_in([&](std::span<char> buffer) {
    return source(buffer.first(calls++ == 0 ? 64 : 1 + calls % 5));
  });
  require(whole == in_pieces, "chunks do not matter");
  require(whole.find('\r') == std::string::npos, "line ends are LF");
  require(printable(printable(bytes)) == printable(bytes), "printable text stays as it is");

  const std::string_view name = bytes.substr(0, 200);
  require(parse_toml("name = " + toml_string(name)).items.front().text == valid_utf8(name),
          "any name can be written in a level file");
}
