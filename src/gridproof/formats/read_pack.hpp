#pragma once

#include "gridproof/model/pack.hpp"

namespace gridproof {

/// Detects which of `kinds` a text is, and reads it. The text must come from `read_text`.
Pack read_pack(std::string_view text, Kinds kinds, const Limits& limits = {});

/// Reads a text as a given kind.
Pack read_pack(std::string_view text, const Kind& kind, const Limits& limits = {});

/// As `read_pack`, but if the file only wraps a kind's text, as an exported game does, that text
/// takes its place in `text`. With no `kind`, the content tells which of `kinds` it is.
Pack unwrap_and_read_pack(std::string& text, const Kind* kind, Kinds kinds, const Limits& limits);

}  // namespace gridproof
