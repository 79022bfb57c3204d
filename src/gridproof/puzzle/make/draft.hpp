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
#include "gridproof/puzzle/level.hpp"
#include "gridproof/puzzle/make/order.hpp"
#include "gridproof/puzzle/removal.hpp"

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
  bool is_par_ordered = false;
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
struct Workshop {
  Brief brief;
  std::function<DraftPtr(Random&)> first_draft;
};

struct OrderOption {
  const char* name;
  const char* value_name;  ///< null for a flag
  const char* help;
};

/// How a kind's levels are made to order.
struct Generator {
  std::span<const OrderOption> options;
  /// Throws `Unsupported` or `InputError` if the order is no good, or impossible on its face.
  Workshop (*open)(const Order& order);
};

/// A kind supplies a `Designer`: made from an `Order`, with a `Definition`, and with the functions
/// that are called below.
template <class Designer, auto kMakeLevel>
class DraftOf final : public Draft {
 public:
  using Definition = typename Designer::Definition;

  DraftOf(const Designer& designer, Definition definition)
      : designer_(designer), definition_(std::move(definition)) {}

  std::unique_ptr<const Level> level(std::string name) const override {
    return kMakeLevel(std::move(name), definition_);
  }

  DraftPtr edited(Random& random) const override {
    Definition changed = definition_;
    return designer_.edit(changed, random) ? with(std::move(changed)) : nullptr;
  }

  std::vector<Remover> removers() const override {
    std::vector<Remover> all;
    designer_.for_each_spare(definition_, [&](Removal<Definition> removal) {
      all.emplace_back([remove = std::move(removal.apply)](const Draft& draft) {
        const auto& from = static_cast<const DraftOf&>(draft);
        Definition less = from.definition_;
        remove(less);
        return from.with(std::move(less));
      });
    });
    return all;
  }

  int shortfall() const override { return designer_.shortfall(definition_); }
  DraftPtr finished(int par) const override { return with(designer_.finished(definition_, par)); }
  std::string canonical_form() const override { return designer_.canonical_form(definition_); }

 private:
  DraftPtr with(Definition definition) const {
    return std::make_shared<DraftOf>(designer_, std::move(definition));
  }

  const Designer& designer_;
  Definition definition_;
};

template <class Designer, auto kMakeLevel>
Workshop open_workshop(const Order& order) {
  const auto designer = std::make_shared<const Designer>(order);
  return {designer->brief(), [designer](Random& random) -> DraftPtr {
            return std::make_shared<DraftOf<Designer, kMakeLevel>>(*designer,
                                                                   designer->first(random));
          }};
}

}  // namespace gridproof
