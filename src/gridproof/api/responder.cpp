
#include <map>
#include <new>

#include "gridproof/api/request.hpp"

namespace gridproof::api {
namespace {

Handler* handler_for(const std::string& name) {
  static const std::map<std::string_view, Handler*> handlers{{"kinds", on_kinds},
                                                             {"read", on_read},
                                                             {"decode", on_decode},
                                                             {"palette", on_palette},
                                                             {"paint", on_paint},
                                                             {"resize", on_resize},
                                                             {"convert", on_convert},
                                                             {"position", on_position},
                                                             {"gesture", on_gesture},
                                                             {"input", on_input},
                                                             {"advise", on_advise},
                                                             {"point", on_point},
                                                             {"replay", on_replay},
                                                             {"solve", on_solve},
                                                             {"film", on_film},
                                                             {"svg", on_svg},
                                                             {"analyse", on_analyse},
                                                             {"report", on_report},
                                                             {"check", on_check},
                                                             {"check_shard", on_check_shard},
                                                             {"answer", on_answer},
                                                             {"judge", on_judge},
                                                             {"generate", on_generate},
                                                             {"gather", on_gather},
                                                             {"frame", on_frame},
                                                             {"vary", on_vary},
                                                             {"substitute", on_substitute},
                                                             {"arrange", on_arrange},
                                                             {"keep", on_keep}};
  const auto found = handlers.find(name);
  if (found == handlers.end()) throw Unsupported("there is no request " + quote(name));
  return found->second;
}

/// The message names the line, because the front end has no text yet in which to mark it.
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

void open_file(std::string_view bytes, const Json& fields, RequestCache& cache) {
  const std::string kind = fields.value("kind", "");
  const std::string encoding = fields.value("encoding", "");
  const std::string name = fields.value("file_name", "levels");
  Json opened_as{kind, encoding, name};
  if (cache.opened_as == opened_as && cache.bytes == bytes) return;
  cache.session.reset();  // before the level that it plays
  cache.opened_as = nullptr;
  cache.document = {};
  DecodedText decoded = decoded_file(bytes, encoding);
  cache.encoding_warning = decoded.warning;
  cache.document =
      app::open_document(name, std::move(decoded), kind.empty() ? nullptr : &kind_named(kind));
  cache.bytes = bytes;
  cache.opened_as = std::move(opened_as);
}

}  // namespace

Responder::Responder(Listener listener)
    : listener_(std::move(listener)), cache_(nullptr, [](RequestCache* cache) { delete cache; }) {}

std::string Responder::respond(std::string_view request, std::string_view bytes) {
  return respond(request, bytes, false);
}

std::string Responder::respond(std::string_view request, std::string_view bytes,
                               const std::atomic<bool>& cancelled) {
  try {
    const Json fields = Json::parse(request);
    Handler* const handler = handler_for(fields.at("ask"));
    if (!cache_) cache_.reset(new RequestCache);
    open_file(bytes, fields, *cache_);
    WrittenFields written;
    const Json answer = handler({fields, *cache_, listener_, cancelled, written});
    return serialised_with(answer, written);
  } catch (const LimitReached& reached) {
    return failure(reached.what());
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
