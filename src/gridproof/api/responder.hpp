#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/puzzle/pack.hpp"

namespace gridproof::api {

/// A file, as it was last read.
struct OpenFile {
  std::string bytes;
  std::string kind;  ///< as it was asked for; empty to tell it from the content
  std::string text;
  Pack pack;
  // NOLINTBEGIN(*-redundant-member-init): lets callers leave them out
  std::string encoding = {};               ///< as it was asked for; empty to detect it
  std::optional<InputError> warning = {};  ///< that its encoding is a guess
  // NOLINTEND(*-redundant-member-init)
};

/// Answers requests in JSON, for front ends in other languages. `web/src/engine/protocol.ts` gives
/// their types. Each request stands alone, so any responder can take it.
class Responder {
 public:
  /// Hears how a long request is going, in JSON, a few times a second.
  using Listener = std::function<void(const std::string&)>;

  explicit Responder(Listener listener = {}) : listener_(std::move(listener)) {}

  /// `bytes` are the file that the request is about, if any. What cannot be done is answered with
  /// `{"error": "why"}`.
  std::string respond(std::string_view request, std::string_view bytes);

 private:
  const OpenFile& open(std::string_view bytes, const std::string& kind,
                       const std::string& encoding);

  Listener listener_;
  std::optional<OpenFile> file_;  // most requests are about the same one as the last
};

}  // namespace gridproof::api
