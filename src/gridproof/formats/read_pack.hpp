#pragma once

#include "gridproof/model/pack.hpp"

namespace gridproof {

/// Reads a text, as `read_text` gives it, as the one of `kinds` that it turns out to be.
Pack read_pack(std::string_view text, Kinds kinds, const Limits& limits = {});

/// Reads a text as a given kind.
Pack read_pack(std::string_view text, const Kind& kind, const Limits& limits = {});

}  // namespace gridproof
