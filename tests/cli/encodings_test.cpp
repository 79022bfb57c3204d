// The real program on files that are not UTF-8.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/api/responder.hpp"
#include "gridproof/base/text.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct SavedName {
  std::string encoding;
  std::string bytes;
  std::string text;
};

std::vector<SavedName> saved_names() {
  return {{"windows-1252", "\x93Na\xefve\x94 \x97 \x80 2", "“Naïve” — € 2"},
          {"latin1", "Gr\xfc\xdf Gott", "Grüß Gott"},
          // The second byte of 表 is a backslash.
          {"Shift_JIS", "\x82\xcd\x82\xb6\x82\xdf\x82\xcc\x95\x5c", "はじめの表"},
          {"GBK", "\xb5\xda\xd2\xbb\xb9\xd8", "第一关"},
          {"windows-1251", "\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2", "Лабиринт"}};
}

std::string toml_named(const std::string& name) {
  return level_file("vexed", "name = \"" + name + "\"\nboard = 'a.a'");
}
std::string maze_named(const std::string& name) { return name + "\n1 1 E 1 2\n0\nEND\n"; }
std::string pack_named(const std::string& name) {
  return "0;" + name + ";10/10/10/10/10/1a~a6/10/10;\r\n";
}

TEST(Encodings, AreDetectedWithAWarningOrNamedWithNone) {
  for (const auto& [encoding, bytes, text] : saved_names()) {
    for (const std::string& file : {toml_named(bytes), maze_named(bytes), pack_named(bytes)}) {
      const Result detected = run({"solve", "-", "--json"}, file);
      ASSERT_EQ(detected.code, 0) << detected.err;
      EXPECT_EQ(objects_in(detected).at(0)["name"], text);
      EXPECT_THAT(detected.err, HasSubstr("--encoding"));

      const Result named = run({"solve", "-", "--json", "--strict", "--encoding", encoding}, file);
      ASSERT_EQ(named.code, 0) << named.err;
      EXPECT_EQ(objects_in(named).at(0)["name"], text);
      EXPECT_EQ(named.err, "");
    }
  }
}

TEST(Encodings, AGuessIsAWarningAtItsFirstLetter) {
  const Result result =
      run({"solve", "-", "--strict"}, replaced(toml_named("Ol\xe9"), "\n", "\r\n"));
  EXPECT_EQ(result.code, 2);
  EXPECT_THAT(result.err, StartsWith("<stdin>:4:11: the file is not UTF-8"));
}

TEST(Encodings, EveryCommandThatReadsLevelsTakesAName) {
  const Scratch scratch;
  // No detector would think of this one.
  const std::string file = scratch.write("a.in", maze_named("\x80\x81\x82"));
  for (std::vector<std::string> words : {std::vector<std::string>{"analyse"},
                                         {"check", "--update"},
                                         {"convert", "--format", "toml"},
                                         {"replay", "--moves", "E"},
                                         {"answer", "abbott"}}) {
    words.insert(words.end(), {file, "--encoding", "CP737"});
    EXPECT_THAT(run(words).out, HasSubstr("ΑΒΓ")) << words[0];
  }
  EXPECT_THAT(run({"solve", file, "--encoding", "runes"}).err, HasSubstr("expected an encoding"));
}

TEST(Encodings, WhatCannotBeReadIsSaidSoAtItsPlace) {
  const Result result = run({"solve", "-", "--encoding", "utf8"}, toml_named("é\xff"));
  EXPECT_EQ(result.code, 2);
  EXPECT_THAT(result.err, StartsWith("<stdin>:4:10: the text cannot be read as utf8"));
  EXPECT_THAT(result.err, HasSubstr("--encoding"));
}

TEST(Encodings, AnswerFindsOneFarIntoItsInput) {
  std::string mazes;
  for (int i = 0; i < 9000; ++i) mazes += "Plain\n1 1 E 1 2\n0\n";
  const Result result = run({"answer", "abbott"}, mazes + maze_named("Rook\x92s"));
  EXPECT_THAT(result.out, testing::EndsWith("Rook’s\n  (1,1) (1,2)\n"));
  EXPECT_THAT(result.err, StartsWith("<stdin>:27001:5: the file is not UTF-8"));
}

TEST(Encodings, WritePackKeepsThem) {
  const Scratch scratch;
  for (const auto& [encoding, bytes, text] : saved_names()) {
    for (const std::string& option : {"--encoding=" + encoding, std::string("--summary")}) {
      const std::string file = scratch.write("a.vxl", pack_named(bytes) + "# end");
      EXPECT_EQ(run({"solve", file, "--write-pack", file, option}).code, 0);
      EXPECT_EQ(replaced(contents_of(file), "Df", "bF"),
                replaced(pack_named(bytes), ";\r", ";bF\r") + "# end");
    }
  }
}

TEST(Encodings, AFrontEndHearsOfThemToo) {
  api::Responder responder;
  const std::string file = toml_named("Rook\x92s");
  const json read = json::parse(responder.respond(R"({"ask": "read"})", file));
  EXPECT_EQ(read["levels"][0]["name"], "Rook’s");
  EXPECT_EQ(read["problems"].size(), 1);
  EXPECT_THAT(responder.respond(R"({"ask": "decode", "encoding": "UTF-8"})", file),
              HasSubstr("on line 4, the text cannot be read as UTF-8"));
}

TEST(Encodings, Utf8IsNeverTakenForAnother) {
  for (char32_t code = 0xa1; code < 0x800; ++code) {
    std::string name;
    append_utf8(name, code);
    const DecodedText decoded = decode_text(source_of(maze_named(name)));
    ASSERT_EQ(decoded.text, maze_named(name));
    ASSERT_FALSE(decoded.warning);
  }
  const std::string stray = toml_named("Olé") + "# a stray " + '\0' + '\n';
  EXPECT_EQ(read_text(source_of(stray)), stray);
  // Some character lies across the end of a chunk.
  const std::string lines = replaced(std::string(50'000, '.'), ".", "迷路\n");
  EXPECT_EQ(read_text(source_of(lines)), lines);
}

TEST(Encodings, Utf16OfNothingButNumbersNeedsNoMark) {
  for (const std::string& text :
       {std::string("5\n"), "10\n" + replaced(std::string(300, '.'), ".", "69 33 38\n")}) {
    for (const bool little_endian : {true, false})
      EXPECT_EQ(read_text(source_of(as_utf16(text, little_endian))), text);
  }
}

}  // namespace
}  // namespace gridproof::test
