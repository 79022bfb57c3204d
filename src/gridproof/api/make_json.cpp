
#include "gridproof/api/json_parts.hpp"

namespace gridproof::api {

void write_json(const Subject& subject, const GeneratedLevel& made, std::string_view text,
                TextWriter& out) {
  Json object = about(subject);
  object.erase("file");
  const bool has_moves = made.level->has_moves();
  const Verdict verdict = has_moves ? Verdict::optimal : Verdict::solved;
  object["verdict"] = word(made.par ? verdict : Verdict::unsolvable);
  object["length"] = nullptr;
  if (made.par) object[has_moves ? "length" : "gap"] = *made.par;
  object["text"] = valid_utf8(text);
  out << serialised(object) << '\n';
}

void write_json(const Subject& subject, const VariedLevel& variation, std::string_view text,
                TextWriter& out) {
  Json object = about(subject);
  object.erase("file");
  if (variation.level->has_moves()) {
    add_result(object, Verdict::optimal, {variation.par, {}}, variation.moves);
    object["actions"] = variation.actions;
  } else {
    add_result(object, Verdict::solved, {0, {{"gap", variation.par}}}, {}, false);
  }
  object["text"] = valid_utf8(text);
  out << serialised(object) << '\n';
}

void write_json(std::string_view kind, const StressResult& result, std::string_view saved,
                TextWriter& out) {
  Json object{{"kind", kind},
              {"failure", nullptr},
              {"input", nullptr},
              {"output", nullptr},
              {"reason", nullptr}};
  if (const auto& failure = result.failure) {
    object["failure"] = word(failure->sort);
    object["input"] = failure->input;
    object["output"] = valid_utf8(failure->run.output);
    object["reason"] = valid_utf8(failure->reason);
    object["answer"] = failure->answer;
    object["family"] = failure->family;
    object["shrunk"] = result.is_shrunk;
    if (!saved.empty()) object["saved"] = valid_utf8(saved);
  }
  object["cases"] = result.passed;
  out << serialised(object) << '\n';
}

void write_test_json(std::string_view kind, const std::string& path, TextWriter& out) {
  out << serialised({{"kind", kind},
                     {"input_file", valid_utf8(path + ".in")},
                     {"answer_file", valid_utf8(path + ".ans")}})
      << '\n';
}

}  // namespace gridproof::api
