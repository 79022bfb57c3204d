#pragma once

#include <compare>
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

/// One thing on a board, such as a wall.
struct Piece {
  Cell cell;
  std::string_view name;
  /// Tells things of one name apart, such as blocks by their colour.
  std::int64_t detail = 0;

  friend auto operator<=>(const Piece&, const Piece&) = default;
};

using Pieces = std::vector<Piece>;

/// Where the moves of a solution are made, apart by whether they do more than walk.
struct SolutionSpots {
  std::vector<Spot> actions;
  std::vector<Spot> steps;
};

struct QuickProof {
  Solution best;
  SolutionSpots spots;
};

class Draft;
using DraftPtr = std::shared_ptr<const Draft>;

/// A valid candidate level that the generator is working on. It is immutable.
class Draft {
 public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  virtual ~Draft() = default;

  virtual std::unique_ptr<const Level> level(std::string name) const = 0;

  /// A copy with one small random edit, or null if the edit made it invalid.
  virtual DraftPtr edited(Random& random) const = 0;

  /// A `Remover` takes one element out of a draft. `removers` gives one for each element that may
  /// be dropped if play stays the same. They can be applied one after another, from last to first.
  /// One may return null, if the result could not be written.
  using Remover = std::function<DraftPtr(const Draft&)>;
  virtual std::vector<Remover> removers() const = 0;

  /// How far the draft is from what the kind's own options ask for, or 0 if it meets them.
  virtual int shortfall() const = 0;

  /// The draft in its final form for output, given its proved par.
  virtual DraftPtr finished(int par) const = 0;

  /// Equal for levels that are the same up to mirroring, turning and recolouring.
  virtual std::string canonical_form() const = 0;

  /// All that is on the board, sorted.
  virtual Pieces pieces() const { return {}; }

  /// A copy in which these cells are as in the level that is varied. It is null if they are so
  /// already, or if the kind's cells cannot be changed one by one.
  virtual DraftPtr restored(std::span<const Cell> /*cells*/) const { return nullptr; }

  /// Where making a `level` is costly, a kind may offer a search that shares that work between
  /// drafts. It returns nothing if the level must be searched after all.
  virtual std::optional<QuickProof> prove_quickly(const Limits& /*limits*/) const {
    return std::nullopt;
  }

  virtual bool is_won_by(Moves moves) const {
    return level({})->replay(moves).status == Status::won;
  }
};

/// A kind's settings for the search that serves one `LevelRequest`.
struct Brief {
  /// The requested range of par, or else one that suits the size.
  Range par;
  /// If false, the generator lowers `par` when it proves out of reach.
  bool is_par_requested = false;
  /// How many states the solver may expand for one draft.
  std::int64_t work = 200'000;
  /// After this many edits without progress, the search restarts from a new draft.
  int patience = 2000;
  /// How many more edits are tried after the request is met. They make levels more varied, and add
  /// paths that mislead.
  int stirring = 0;
  /// A construction puzzle has its own measure in place of par. An empty result rejects the draft.
  std::string_view par_name = "par";
  std::optional<int> (*par_of)(const Solution&) = [](const Solution& solution) {
    return solution.verdict == Verdict::optimal ? std::optional(solution.score.length)
                                                : std::nullopt;
  };
};

/// Makes random drafts, which it must outlive.
struct DraftFactory {
  Brief brief;
  std::function<DraftPtr(Random&)> first_draft;
};

struct GeneratorOption {
  const char* name;
  const char* value_name;  ///< null for a flag
  const char* help;
};

/// How a kind's levels are generated.
struct Generator {
  std::span<const GeneratorOption> options;
  /// Throws `Unsupported` or `InputError` if the request is invalid or clearly impossible.
  DraftFactory (*open)(const LevelRequest& request);
};

}  // namespace gridproof
