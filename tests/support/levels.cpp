#include "support/levels.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/level_file.hpp"
#include "gridproof/formats/read_pack.hpp"

namespace gridproof::test {
namespace {

std::string mistake_of(const Pack& pack) {
  return pack.error ? pack.error->located_in("").substr(1) : "none";
}

}  // namespace

std::vector<const Level*> all_levels(const Pack& pack) {
  std::vector<const Level*> levels;
  for (const auto& level : pack.levels) levels.push_back(level.get());
  return levels;
}

Pack load(std::string_view bytes) { return read_pack(read_text(source_of(bytes)), all_kinds()); }

std::unique_ptr<const Level> level_of(std::string_view text) {
  Pack pack = load(text);
  if (pack.error) throw std::runtime_error(mistake_of(pack) + " in\n" + std::string(text));
  return std::move(pack.levels.at(0));
}

std::string level_file(std::string_view kind, std::string_view table) {
  return "format = 1\nkind = \"" + std::string(kind) + "\"\n[[level]]\n" + std::string(table) +
         '\n';
}

std::string mistake_in(std::string_view text) { return mistake_of(load(text)); }

std::string mistake_in(std::string_view kind, std::string_view text) {
  return mistake_of(read_pack(read_text(source_of(text)), *find_kind(kind)));
}

std::vector<std::string> moves_of(std::string_view names) {
  const auto words = split_words(names);
  return {words.begin(), words.end()};
}

std::string refusal_of(std::string_view text, std::string_view moves) {
  const auto refusal = level_of(text)->replay(moves_of(moves)).refusal;
  return refusal ? std::to_string(refusal->number) + ' ' + refusal->reason : "none";
}

std::string answer_to(std::string_view kind, std::string_view input) {
  Scanner scanner(input);
  return written_by([&](TextWriter& out) { find_kind(kind)->contest->answer({scanner, out, {}}); });
}

std::string ruling_on(std::string_view kind, std::string_view input, std::string_view output) {
  const std::string text = read_text(source_of(input));
  const Judgement judgement = judge(*find_kind(kind), {"in", text, source_of(output), nullptr});
  return std::string(word(judgement.ruling)) + ": " + judgement.reason;
}

std::string as_toml(const Pack& pack) {
  return written_by([&](TextWriter& out) { write_level_file(*pack.kind, all_levels(pack), out); });
}

std::string as_contest(const Pack& pack) {
  return written_by(
      [&](TextWriter& out) { write_contest_file(*pack.kind, all_levels(pack), out); });
}

std::string contents_of(const std::filesystem::path& file) {
  const std::ifstream in(file, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  if (files.empty()) throw std::runtime_error("no files to test in " + folder.string());
  std::ranges::sort(files);
  return files;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string as_utf16(std::string_view text, bool little_endian) {
  std::string bytes;
  const auto put = [&](char32_t unit) {
    bytes += static_cast<char>(little_endian ? unit : unit >> 8);
    bytes += static_cast<char>(little_endian ? unit >> 8 : unit);
  };
  for_each_character(text, [&](Character c, std::size_t) {
    if (c.code < 0x10000) return put(c.code);
    put(0xd800 + ((c.code - 0x10000) >> 10));
    put(0xdc00 + (c.code & 0x3ff));
  });
  return bytes;
}

}  // namespace gridproof::test
