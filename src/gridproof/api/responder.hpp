#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace gridproof::api {

struct RequestCache;

/// Answers requests in JSON, for front ends in other languages. `web/src/engine/protocol.ts` gives
/// their types. Each request stands alone, so any responder can take it.
class Responder {
 public:
  /// Hears how a long request is going, in JSON, a few times a second.
  using Listener = std::function<void(const std::string&)>;

  explicit Responder(Listener listener = {});

  /// `bytes` are the file that the request is about, if any. What cannot be done is answered with
  /// `{"error": "why"}`.
  std::string respond(std::string_view request, std::string_view bytes);

  /// The same, but another thread may set `cancelled`. A search then answers with what it has.
  std::string respond(std::string_view request, std::string_view bytes,
                      const std::atomic<bool>& cancelled);

 private:
  Listener listener_;
  std::unique_ptr<RequestCache, void (*)(RequestCache*)> cache_;
};

}  // namespace gridproof::api
