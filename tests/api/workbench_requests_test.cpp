#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "gridproof/api/responder.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

TEST(Responder, GeneratingHandsOverEachLevelAsItIsMade) {
  std::vector<json> generations;
  api::Responder responder([&](const std::string& message) {
    if (const json heard = json::parse(message); heard.contains("text"))
      generations.push_back(heard);
  });
  // So small a board often gives a level twice, and the second is not to be handed over.
  const json request{{"ask", "generate"}, {"make", "mayan"}, {"size", "4x2"},
                     {"length", "1"},     {"count", 4},      {"seconds", 3000}};
  const json answer = json::parse(responder.respond(request.dump(), ""));
  ASSERT_EQ(generations.size(), 4);
  for (std::size_t index = 0; index < generations.size(); ++index) {
    EXPECT_EQ(generations[index]["done"], index + 1);
    EXPECT_EQ(load(generations[index]["text"].get<std::string>()).levels.size(), index + 1);
  }
  EXPECT_EQ(generations.back()["text"], answer["text"]);
}

TEST(Responder, DecodingAlsoGivesTheTextExactlyAsItWasSaved) {
  const json answer = json::parse(api::Responder().respond(
      R"({"ask": "decode", "encoding": "windows-1252"})", "# 5 \x80\r\n4\r4"));
  EXPECT_EQ(answer["text"], "# 5 €\n4\n4\n");
  EXPECT_EQ(answer["exact_text"], "# 5 €\r\n4\r4");
  EXPECT_EQ(answer["encoding"], "windows-1252");
}

TEST(Responder, ALevelsDigestDependsOnItsBoardAlone) {
  const json levels = json::parse(api::Responder().respond(
      R"({"ask": "read"})",
      "0;One;10/10/10/10/10/10/3a~a4/10\n1;One;10/10/10/10/10/10/3b~b4/10\n"
      "2;Two;10/10/10/10/10/10/3a~a4/10\n"))["levels"];
  EXPECT_NE(levels.at(0).at("digest"), levels.at(1).at("digest"));
  EXPECT_EQ(levels.at(0).at("digest"), levels.at(2).at("digest"));
}

}  // namespace
}  // namespace gridproof::test
