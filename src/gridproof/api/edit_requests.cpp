#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/app/convert.hpp"
#include "gridproof/app/edit.hpp"
#include "gridproof/formats/read_pack.hpp"

namespace gridproof::api {
namespace {

Json revision_as_json(const Revision& revision) {
  return {{"text", valid_utf8(revision.text)},
          {"in_place", revision.is_in_place},
          {"unpainted", revision.unpainted}};
}

}  // namespace

Json on_palette(const Request& request) {
  constexpr std::array<std::string_view, 4> kAims{"cell", "area", "side", "corner"};
  const Paintable* const paintable = request.level().abilities().paintable;
  const Palette palette = paintable != nullptr ? paintable->palette() : Palette();
  Json brushes = Json::array();
  for (const auto& [name, help, icon, aim, is_extra] : palette.brushes)
    brushes.push_back({{"name", name},
                       {"help", help},
                       {"icon", markup_of(icon)},
                       {"aim", kAims[static_cast<std::size_t>(aim)]},
                       {"is_extra", is_extra}});
  const Embedded* const map = request.level().abilities().embedded;
  request.written.emplace_back("map", map != nullptr ? scene_as_text(map->draw_map()) : "null");
  return {
      {"brushes", std::move(brushes)}, {"rows", palette.size.rows}, {"cols", palette.size.cols}};
}

Json on_paint(const Request& request) {
  const Stroke stroke{request.fields.at("brush"), request.cell(), request.heading()};
  const app::Document& document = request.document();
  return revision_as_json(app::repainted(document.text, document.pack, request.index(), stroke));
}

Json on_resize(const Request& request) {
  const Size size{request.fields.at("rows"), request.fields.at("cols")};
  const app::Document& document = request.document();
  return revision_as_json(app::resized(document.text, document.pack, request.index(), size));
}

Json on_substitute(const Request& request) {
  const app::Document& document = request.document();
  const std::size_t index = request.index();
  const std::string bytes = request.fields.at("with");
  const Pack other = read_pack(read_text(source_of(bytes)), *document.pack.kind);
  if (other.error) throw Unsupported(other.error->what());
  const std::size_t chosen = request.fields.value("with_level", std::size_t{1}) - 1;
  if (chosen >= other.levels.size()) throw Unsupported("the other file has no such level");
  return revision_as_json(
      app::substituted(document.text, document.pack, index, *other.levels[chosen]));
}

Json on_arrange(const Request& request) {
  std::vector<std::optional<std::size_t>> wanted;
  for (const Json& number : request.fields.at("order"))
    wanted.push_back(number.is_null() ? std::nullopt
                                      : std::optional(number.get<std::size_t>() - 1));
  const app::Document& document = request.document();
  return revision_as_json(app::rearranged(document.text, document.pack, wanted));
}

Json on_keep(const Request& request) {
  const app::Document& document = request.document();
  if (request.level().replay(request.moves(), {request.seed()}).status != Status::won)
    throw Unsupported("these moves do not win");
  if (!app::stores_solutions(document)) return revision_as_json({document.text});
  return revision_as_json(
      {app::with_better_solutions(document, document.text, {{request.index(), request.moves()}})});
}

}  // namespace gridproof::api
