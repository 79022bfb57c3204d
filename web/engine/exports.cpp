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
std::string mailbox;

}  // namespace

/// Null if there is no such room.
extern "C" char* reserve(std::size_t bytes) {
  try {
    mailbox.resize(bytes);
    return mailbox.data();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

/// The answer is good until the next call of either.
extern "C" const char* respond(std::size_t request_bytes) {
  const std::string_view both = mailbox;
  mailbox = responder.respond(both.substr(0, request_bytes), both.substr(request_bytes));
  return mailbox.c_str();
}
