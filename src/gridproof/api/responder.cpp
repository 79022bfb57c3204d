#include "gridproof/api/responder.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "gridproof/api/request.hpp"
#include "gridproof/base/text_stream.hpp"
#include "gridproof/kinds/all.hpp"

namespace gridproof::api {
namespace {

using Handler = Json (*)(const Request&);

Handler handler_for(const std::string& name) {
  constexpr std::array<std::pair<std::string_view, Handler>, 15> kHandlers{
      {{"kinds", on_kinds},
       {"read", on_read},
       {"decode", on_decode},
       {"palette", on_palette},
       {"paint", on_paint},
       {"resize", on_resize},
       {"position", on_position},
       {"gesture", on_gesture},
       {"advise", on_advise},
       {"point", on_point},
       {"solve", on_solve},
       {"film", on_film},
       {"svg", on_svg},
       {"analyse", on_analyse},
       {"generate", on_generate}}};
  for (const auto& [known, handler] : kHandlers) {
    if (known == name) return handler;
  }
  throw Unsupported("there is no request " + quote(name));
}

/// A front end has no text yet in which to show the place, so the reason gives it.
DecodedText decoded_file(std::string_view bytes, const std::string& encoding) {
  try {
    return decode_text(source_of(bytes), encoding, bytes.size());
  } catch (const InputError& error) {
    throw Unsupported("on line " + std::to_string(error.place().line) + ", " + error.what());
  }
}

std::string failure(const std::string& reason) {
  return serialised({{"error", valid_utf8(reason)}});
}

}  // namespace

const OpenFile& Responder::open(std::string_view bytes, const std::string& kind,
                                const std::string& encoding) {
  if (file_ && file_->bytes == bytes && file_->kind == kind && file_->encoding == encoding)
    return *file_;
  file_.reset();
  DecodedText decoded = decoded_file(bytes, encoding);
  OpenFile file{std::string(bytes), kind, std::move(decoded.text), {}, encoding, decoded.warning};
  file.pack =
      kind.empty() ? read_pack(file.text, all_kinds()) : read_pack(file.text, kind_named(kind));
  if (file.warning) file.pack.remarks.insert(file.pack.remarks.begin(), *file.warning);
  if (file.pack.levels.empty() && !file.pack.error)
    file.pack.error.emplace(Place{}, "the file holds no level, expected at least one");
  return file_.emplace(std::move(file));
}

std::string Responder::respond(std::string_view request, std::string_view bytes) {
  try {
    const Json fields = Json::parse(request);
    const Handler handler = handler_for(fields.at("ask"));
    const OpenFile& file = open(bytes, fields.value("kind", ""), fields.value("encoding", ""));
    return handler({fields, file, listener_}).dump(-1, ' ', true, Json::error_handler_t::replace);
  } catch (const Json::exception& error) {
    return failure(std::string("the request is malformed: ") + error.what());
  } catch (const std::runtime_error& error) {
    return failure(error.what());
  } catch (const std::bad_alloc&) {
    return failure("there is not enough memory");
  } catch (const std::exception& error) {
    return failure(std::string("internal error: ") + error.what());
  }
}

}  // namespace gridproof::api
