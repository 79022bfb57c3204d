#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/model/level_request.hpp"

namespace gridproof {

class Draft;
using DraftPtr = std::shared_ptr<const Draft>;

/// A valid level in the making. It is immutable.
class Draft {
 public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  virtual ~Draft() = default;

  virtual std::unique_ptr<const Level> level(std::string name) const = 0;

  /// After one small edit; null if that was not valid.
  virtual DraftPtr edited(Random& random) const = 0;

  /// One for each element that it can do without if play stays the same. From the last to the
  /// first, each can also be applied to what the others have left of this draft.
  using Remover = std::function<DraftPtr(const Draft&)>;
  virtual std::vector<Remover> removers() const = 0;

  /// How far it is from what the kind's own options ask for.
  virtual int shortfall() const = 0;

  /// In the form that is printed.
  virtual DraftPtr finished(int par) const = 0;

  /// Equal for levels that are the same up to mirroring, turning and recolouring.
  virtual std::string canonical_form() const = 0;
};

/// What a kind makes of an order.
struct Brief {
  /// As ordered, or else one that suits the size.
  Range par;
  /// A par that was not ordered comes down if it proves out of reach.
  bool is_par_requested = false;
  /// The states that one draft's proof may take.
  std::int64_t work = 200'000;
  /// The edits without progress after which a search starts afresh.
  int patience = 2000;
  /// The edits that are tried even after the order is met, so that levels differ more, and have
  /// more false trails.
  int stirring = 0;
  /// A construction has a figure of its own in place of par. Empty rules a draft out.
  std::string_view par_name = "par";
  std::optional<int> (*par_of)(const Solution&) = [](const Solution& solution) {
    return solution.verdict == Verdict::optimal ? std::optional(solution.score.length)
                                                : std::nullopt;
  };
};

/// Its drafts are good while it lives.
struct DraftFactory {
  Brief brief;
  std::function<DraftPtr(Random&)> first_draft;
};

struct GeneratorOption {
  const char* name;
  const char* value_name;  ///< null for a flag
  const char* help;
};

/// How a kind's levels are made to order.
struct Generator {
  std::span<const GeneratorOption> options;
  /// Throws `Unsupported` or `InputError` if the order is no good, or impossible on its face.
  DraftFactory (*open)(const LevelRequest& request);
};

}  // namespace gridproof
