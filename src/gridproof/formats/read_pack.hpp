#pragma once

#include "gridproof/model/pack.hpp"

namespace gridproof {

/// Detects which of `kinds` a text is, and reads it. The text must come from `read_text`.
Pack read_pack(std::string_view text, Kinds kinds, const Limits& limits = {});

/// Reads a text as a given kind.
Pack read_pack(std::string_view text, const Kind& kind, const Limits& limits = {});

}  // namespace gridproof
