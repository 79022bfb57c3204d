#include <gtest/gtest.h>

#include <string>

#include "gridproof/api/responder.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

/// Each request gets a responder of its own, as it does in a page.
json in_new_worker(json request, const json& more, const std::string& file = "") {
  request.update(more);
  return json::parse(api::Responder().respond(request.dump(), file));
}

json as_shard(int number, int count) { return {{"shard", {{"number", number}, {"count", count}}}}; }

json gathered(const json& request, int shards) {
  json made = json::array();
  for (int number = 1; number <= shards; ++number) {
    const json part = in_new_worker(request, as_shard(number, shards)).at("made");
    made.insert(made.end(), part.begin(), part.end());
  }
  return in_new_worker(request, {{"ask", "gather"}, {"made", made}});
}

TEST(Shards, GeneratedLevelsAreGatheredIntoTheFileOfOneRequest) {
  for (const char* kind : {"abbott", "escape", "mayan", "sokoban", "three-pieces", "vexed"}) {
    const json request{{"ask", "generate"}, {"make", kind}, {"count", 3}, {"seconds", 3000}};
    const json whole = gathered(request, 2);
    EXPECT_EQ(whole["count"], 3) << kind;
    EXPECT_EQ(whole["text"], in_new_worker(request, json::object()).at("text")) << kind;
  }
}

TEST(Shards, GatheringDropsDuplicates) {
  const json request{{"ask", "generate"}, {"make", "abbott"}, {"size", "4x4"}};
  const json level = in_new_worker(request, as_shard(1, 1)).at("made").at(0);
  EXPECT_EQ(in_new_worker(request, {{"ask", "gather"}, {"made", {level, level}}})["count"], 1);
}

TEST(Shards, CheckedLevelsGiveTheFindingsAndTheBaselineOfOneRequest) {
  const std::string before =
      "0;One;10/10/10/10/10/10/3a~a4/10\n1;Two;10/10/10/10/10/10/2b~~b4/10\n"
      "2;Three;10/10/10/10/10/10/1c~~~c4/10\n";
  const std::string after =
      "0;One;10/10/10/10/10/10/3a~~a3/10\n1;Two;10/10/10/10/10/10/2b~~b4/10\n"
      "2;Three;10/10/10/10/10/10/1c~1~c4/10\n";
  json request{{"ask", "check"}};
  request["baseline"] = in_new_worker(request, json::object(), before).at("baseline");
  json results = json::object();
  for (const int number : {1, 2}) {
    json shard = as_shard(number, 2);
    shard["ask"] = "check_shard";
    results.update(in_new_worker(request, shard, after).at("results"));
  }
  ASSERT_EQ(results.size(), 3);

  // With no states to spend, it can only use the results that it is given.
  json joined = in_new_worker(request, {{"results", results}, {"states", 0}}, after);
  json whole = in_new_worker(request, json::object(), after);
  EXPECT_EQ(joined["baseline"], whole["baseline"]);
  for (json* answer : {&joined, &whole}) {
    for (json& level : answer->at("levels")) level.erase("seconds");
  }
  EXPECT_EQ(joined["levels"], whole["levels"]);
  EXPECT_EQ(whole["levels"][0]["status"], "changed");
}

TEST(Shards, AShardBeyondTheCountIsRefused) {
  EXPECT_EQ(in_new_worker({{"ask", "generate"}, {"make", "abbott"}}, as_shard(3, 2))["error"],
            "unexpected shard, expected a number from 1 to its count");
}

}  // namespace
}  // namespace gridproof::test
