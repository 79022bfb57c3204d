
#include "gridproof/api/request.hpp"
#include "gridproof/app/convert.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/model/draft.hpp"

namespace gridproof::api {
namespace {

Json problem(const InputError& error, bool is_fatal) {
  return {{"line", error.place().line},
          {"column", error.place().column},
          {"message", valid_utf8(error.what())},
          {"fatal", is_fatal}};
}

std::string_view extension_of_starter(const Kind& kind) {
  if (kind.pack_format != nullptr) return kind.pack_format->extension;
  return kind.table_format != nullptr ? "toml" : "txt";
}

}  // namespace

Json on_kinds(const Request&) {
  Json kinds = Json::array();
  for (const Kind* kind : all_kinds()) {
    Json options;
    if (kind->generator != nullptr) {
      options = Json::array();
      for (const auto& [name, value_name, help] : kind->generator->options)
        options.push_back({{"name", name},
                           {"value", value_name != nullptr ? Json(value_name) : Json()},
                           {"help", help}});
    }
    kinds.push_back({{"name", kind->name},
                     {"order_options", std::move(options)},
                     {"starter", kind->starter},
                     {"extension", extension_of_starter(*kind)}});
  }
  return {{"kinds", std::move(kinds)}};
}

Json on_decode(const Request& request) {
  const app::Document& document = request.document();
  const std::string_view encoding = document.encoding.empty() ? kUtf8 : document.encoding;
  const auto& warning = request.cache.encoding_warning;
  std::string_view bytes = request.cache.bytes;
  std::string exact_text;
  // It cannot fail, as these bytes have just been read in this encoding.
  Converter(encoding, kUtf8).convert(bytes, exact_text);
  const Kind* const kind = document.pack.kind;
  const bool is_unwrapped = kind != nullptr && kind->unwrap != nullptr &&
                            !document.pack.levels.empty() && kind->unwrap(exact_text);
  return {{"text", document.text},
          {"exact_text", is_unwrapped ? document.text : exact_text},
          {"is_unwrapped", is_unwrapped},
          {"encoding", is_unwrapped ? kUtf8 : encoding},
          {"warning", warning ? Json(warning->what()) : Json()}};
}

Json on_read(const Request& request) {
  const Pack& pack = request.document().pack;
  Json levels = Json::array();
  Json problems = Json::array();
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    const Level& level = *pack.levels[index];
    const std::optional<InputError>& mistake = level.mistake();
    if (mistake) problems.push_back(problem(*mistake, false));
    const Outline outline = level.outline();
    levels.push_back(
        {{"name", printable(level.name())},
         {"digest", std::to_string(digest_of(outline.board))},
         {"rules_digest", std::to_string(outline.rules)},
         {"line", index < pack.first_lines.size() ? Json(pack.first_lines[index]) : Json()},
         {"has_moves", level.has_moves()},
         {"mistake", mistake ? Json(valid_utf8(mistake->what())) : Json()},
         {"counts_pushes", pack.kind->counts_pushes},
         {"is_scripted", level.abilities().scripted != nullptr},
         {"is_writable", level.abilities().writable != nullptr}});
  }
  if (pack.error) problems.insert(problems.begin(), problem(*pack.error, true));
  for (const InputError& remark : pack.remarks) problems.push_back(problem(remark, false));
  Json rule_lines = Json::array();
  if (const Scripted* const game =
          pack.levels.empty() ? nullptr : pack.levels.front()->abilities().scripted) {
    for (const auto& [line, rule] : game->rules()) rule_lines.push_back(line);
  }
  return {{"kind", pack.kind != nullptr ? Json(pack.kind->name) : Json()},
          {"rule_lines", std::move(rule_lines)},
          {"levels", std::move(levels)},
          {"problems", std::move(problems)}};
}

Json on_convert(const Request& request) {
  const std::vector<const Level*> levels = request.document().levels(request.indices());
  const Kind& kind = *request.document().pack.kind;
  const bool to_contest = request.fields.value("contest", false);
  const auto [text, notes] = app::convert(kind, levels, to_contest, request.limits());
  const std::string_view own = kind.pack_format != nullptr ? kind.pack_format->extension : "in";
  return {{"text", text}, {"notes", notes}, {"extension", to_contest ? own : "toml"}};
}

}  // namespace gridproof::api
