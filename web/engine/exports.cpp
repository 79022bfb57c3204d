// What the page's worker calls: `reserve` room, fill it with a request and a file, then `respond`.
#include <emscripten.h>

#include <cstddef>
#include <new>
#include <string>
#include <string_view>

#include "gridproof/api/responder.hpp"

namespace {

// clang-format off
EM_JS(void, report_progress, (const char* json), { Module["onProgress"](UTF8ToString(json)); })
// clang-format on

gridproof::api::Responder responder([](const std::string& json) { report_progress(json.c_str()); });
std::string buffer;

}  // namespace

/// Returns null if there is not enough memory.
extern "C" char* reserve(std::size_t bytes) {
  try {
    buffer.resize(bytes);
    return buffer.data();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

/// The answer stays valid until the next call of `reserve` or `respond`.
extern "C" const char* respond(std::size_t request_bytes) {
  const std::string_view both = buffer;
  buffer = responder.respond(both.substr(0, request_bytes), both.substr(request_bytes));
  return buffer.c_str();
}
