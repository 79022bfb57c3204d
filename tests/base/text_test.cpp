#include "gridproof/base/text.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/base/unicode.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

ByteSource trickle(std::string_view bytes) {
  return [source = source_of(bytes)](std::span<char> buffer) { return source(buffer.first(1)); };
}

template <class Read>
std::string error_of(std::string_view text, Read read) {
  try {
    Scanner in(text);  // NOLINT(misc-const-correctness): `read` changes it
    read(in);
    return "none";
  } catch (const InputError& error) {
    return error.located_in("f");
  }
}

void read_two_pairs(Scanner& in) {
  for (int line = 0; line < 2; ++line) {
    in.end_line();
    in.integer("x", 0, 99);
    in.integer("y", 1, 2147483647);
  }
  in.end_case();
  in.end_input("the pairs");
}

TEST(Text, PrintableSpellsOutWhatWouldActOnATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\n\u009b"), "a\\x1b[2J\\x0a\\x9b");
  EXPECT_EQ(printable("\xe2\x80\xae"), "\\u202e");  // NOLINT(misc-misleading-bidirectional)
  EXPECT_EQ(printable("迷路 Ünï 🧩"), "迷路 Ünï 🧩");
}

TEST(Text, BytesThatAreNotUtf8AreReplaced) {
  EXPECT_EQ(valid_utf8("caf\xe9"), "caf\ufffd");
  EXPECT_EQ(valid_utf8("\xc0\xaf"), "\ufffd\ufffd");  // an overlong slash
  EXPECT_EQ(count_characters("\xed\xa0\x80"), 3);     // a surrogate
}

TEST(Text, QuoteCutsBetweenCharacters) {
  std::string name;
  for (int i = 0; i < 48; ++i) name += "я";
  EXPECT_EQ(quote(name), '"' + name + '"');
  EXPECT_EQ(quote(name + "я"), '"' + name + "...\"");
}

TEST(Text, WrapsAtSpaces) {
  EXPECT_THAT(wrap("aa bb cc toolongtofit d", 5), ElementsAre("aa bb", "cc", "toolongtofit", "d"));
}

TEST(TextStream, DecodesTheSameAByteAtATime) {
  const std::string windows = "a🧩\r\n\r\nb\rc";
  for (const std::string& bytes :
       {windows, "\xef\xbb\xbf" + windows, "\xff\xfe" + as_utf16(windows, true),
        "\xfe\xff" + as_utf16(windows, false)}) {
    EXPECT_EQ(read_text(source_of(bytes)), "a🧩\n\nb\nc\n");
    TextStream stream(trickle(bytes));
    std::string text;
    for (auto lines = stream.next_lines(1); !lines.empty(); lines = stream.next_lines(1))
      text += lines;
    EXPECT_EQ(text, "a🧩\n\nb\nc\n");
  }
}

TEST(TextStream, HalfAUtf16CharacterIsNotDropped) {
  EXPECT_THROW(read_text(source_of("\xff\xfe" + as_utf16("1", true) + "2")), InputError);
}

TEST(TextStream, RefusesEndlessInput) {
  const auto zeros = [](std::span<char> buffer) {
    std::ranges::fill(buffer, '\0');
    return buffer.size();
  };
  EXPECT_THROW(read_text(zeros), InputError);
}

TEST(TextStream, RefusesALargeFileUnread) {
  const auto unread = [](std::span<char>) -> std::size_t { throw std::logic_error("it was read"); };
  EXPECT_THROW(read_text(unread, kMaxFileBytes + 1), InputError);
}

TEST(Scanner, ReadsAcrossChunks) {
  Random random(1);
  std::vector<int> numbers(40'000);
  std::string text;
  for (int& number : numbers) {
    number = random.below(random.one_in(2) ? 10 : 1'000'000);
    text += std::to_string(number) +
            random.pick(std::vector<std::string>{" ", "\n", "\r\n", "\t ", "\u00a0"});
  }
  Scanner in(text);
  for (const int number : numbers) ASSERT_EQ(in.integer("n", 0, 1'000'000), number);
  EXPECT_TRUE(in.at_end());
}

TEST(Scanner, NamesThePlaceAndWhatWasExpected) {
  EXPECT_EQ(error_of("1 2\n3 2147483647", read_two_pairs), "none");
  EXPECT_EQ(error_of("1 2\n\n3\u00a0 4x\n", read_two_pairs),
            "f:3:4: unexpected \"4x\", expected y: a whole number from 1 to 2147483647");
  EXPECT_THAT(error_of("1 0 \n", read_two_pairs),
              StartsWith("f:1:3: \"0\" is out of range, expected y"));
  EXPECT_THAT(error_of("1 2147483648\n", read_two_pairs),
              StartsWith("f:1:3: \"2147483648\" is out"));
  EXPECT_THAT(error_of("1 18446744073709551617\n", read_two_pairs), StartsWith("f:1:3: "));
  EXPECT_THAT(error_of("- 1\n", read_two_pairs), StartsWith("f:1:1: unexpected \"-\""));
  EXPECT_EQ(error_of("", read_two_pairs), "f:1:1: the input ends too early, expected x");
  EXPECT_EQ(error_of("1 2\n3 4\n5", read_two_pairs),
            "f:3:1: unexpected \"5\", expected the end of the input after the pairs");
}

TEST(Scanner, AcceptsAnOddLayoutButBlamesItFirst) {
  EXPECT_EQ(error_of("1 2 3 4", read_two_pairs), "none");
  EXPECT_EQ(error_of("1\n2\n3\n4", read_two_pairs), "none");
  EXPECT_EQ(error_of("1\n3 4\n", read_two_pairs), "f:1:2: the line ends too early, expected y");
  EXPECT_EQ(error_of("1 2 9\n3 4\n", read_two_pairs),
            "f:1:5: unexpected \"9\", expected the end of the line");
}

TEST(TextWriter, KeepsOrderAcrossItsBuffer) {
  const std::string large(TextWriter::kCapacity + 1, 'x');
  const std::string nearly(TextWriter::kCapacity - 1, 'y');
  EXPECT_EQ(written_by([&](TextWriter& out) { out << 'a' << large << nearly << -12; }),
            'a' + large + nearly + "-12");
}

TEST(TextWriter, PutsNumbersOfEveryLength) {
  Random random(1);
  std::vector<std::uint32_t> numbers{UINT32_MAX};
  for (std::uint64_t power = 1; power <= UINT32_MAX; power *= 10)
    numbers.insert(numbers.end(), {std::uint32_t(power - 1), std::uint32_t(power)});
  for (int i = 0; i < 20'000; ++i) numbers.push_back(std::uint32_t(random.next()) >> i % 32);
  for (const std::uint32_t number : numbers) {
    std::array<char, 10> room{};
    ASSERT_EQ(std::string(room.data(), put_number(room.data(), number)), std::to_string(number));
  }
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

}  // namespace
}  // namespace gridproof::test
