#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/base/text_stream.hpp"
#include "gridproof/model/kind.hpp"

namespace gridproof {

struct Judgement {
  enum class Ruling : std::uint8_t {
    accepted,
    wrong,
    malformed,
    failed,  ///< no fault of the contestant's: a bad input or answer, or a limit
  };

  Ruling ruling = Ruling::failed;
  std::string reason;
};

std::string_view word(Judgement::Ruling ruling);

struct Submission {
  std::string input_name;
  std::string_view input;  ///< as `read_text` gives it
  ByteSource output;
  /// The jury's output. The ruling never depends on it, but if it is wrong the judging fails.
  ByteSource answer;
  /// Whether an answer with only white space counts as none, as in an ICPC problem package.
  bool answer_may_be_empty = false;
};

/// `kind` must be a contest problem.
Judgement judge(const Kind& kind, const Submission& submission, const Limits& limits = {});

}  // namespace gridproof
