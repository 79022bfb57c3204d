#include <array>
#include <string>
#include <string_view>

#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/base/encoding.hpp"
#include "gridproof/base/text_stream.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/puzzle/make/draft.hpp"
#include "gridproof/puzzle/repaint.hpp"

namespace gridproof::api {
namespace {

Json problem(const InputError& error, bool is_fatal) {
  return {{"line", error.place().line},
          {"column", error.place().column},
          {"message", valid_utf8(error.what())},
          {"fatal", is_fatal}};
}

Json revision_as_json(const Revision& revision) {
  return {{"text", valid_utf8(revision.text)},
          {"in_place", revision.is_in_place},
          {"unpainted", revision.unpainted}};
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
    kinds.push_back({{"name", kind->name}, {"order_options", std::move(options)}});
  }
  return {{"kinds", std::move(kinds)}};
}

Json on_decode(const Request& request) {
  const OpenFile& file = request.file;
  const DecodedText decoded = decode_text(source_of(file.bytes), file.encoding);
  const std::string_view encoding = decoded.encoding.empty() ? kUtf8 : decoded.encoding;
  std::string_view bytes = file.bytes;
  std::string exact_text;
  // It cannot fail, as these bytes have just been read in this encoding.
  Converter(encoding, kUtf8).convert(bytes, exact_text);
  return {{"text", decoded.text},
          {"exact_text", exact_text},
          {"encoding", encoding},
          {"warning", decoded.warning ? Json(decoded.warning->what()) : Json()}};
}

Json on_read(const Request& request) {
  const Pack& pack = request.file.pack;
  Json levels = Json::array();
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    const Level& level = *pack.levels[index];
    levels.push_back(
        {{"name", printable(level.name())},
         {"digest", std::to_string(digest_of(level.outline().board))},
         {"line", index < pack.first_lines.size() ? Json(pack.first_lines[index]) : Json()},
         {"has_moves", level.has_moves()}});
  }
  Json problems = Json::array();
  if (pack.error) problems.push_back(problem(*pack.error, true));
  for (const InputError& remark : pack.remarks) problems.push_back(problem(remark, false));
  return {{"kind", pack.kind != nullptr ? Json(pack.kind->name) : Json()},
          {"levels", std::move(levels)},
          {"problems", std::move(problems)}};
}

Json on_palette(const Request& request) {
  constexpr std::array<std::string_view, 4> kAims{"cell", "area", "side", "corner"};
  const Palette palette = request.level().palette();
  Json brushes = Json::array();
  for (const auto& [name, help, icon, aim] : palette.brushes)
    brushes.push_back({{"name", name},
                       {"help", help},
                       {"icon", markup_of(icon)},
                       {"aim", kAims[static_cast<std::size_t>(aim)]}});
  return {
      {"brushes", std::move(brushes)}, {"rows", palette.size.rows}, {"cols", palette.size.cols}};
}

Json on_paint(const Request& request) {
  const Stroke stroke{request.fields.at("brush"), request.cell(), request.heading()};
  return revision_as_json(repainted(request.file.text, request.file.pack, request.index(), stroke));
}

Json on_resize(const Request& request) {
  const Size size{request.fields.at("rows"), request.fields.at("cols")};
  return revision_as_json(resized(request.file.text, request.file.pack, request.index(), size));
}

}  // namespace gridproof::api
