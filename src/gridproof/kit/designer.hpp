#pragma once

#include <algorithm>

#include "gridproof/kit/removal.hpp"
#include "gridproof/model/variation.hpp"

namespace gridproof {

/// A `Draft` on top of a kind's `Designer`. That class is constructed from a `LevelRequest`, names
/// a `Definition` type, and has the functions that are called below.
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

  Pieces pieces() const override {
    Pieces all;
    if constexpr (requires { designer_.pieces(definition_); }) all = designer_.pieces(definition_);
    std::ranges::sort(all);
    return all;
  }

 private:
  DraftPtr with(Definition definition) const {
    return std::make_shared<DraftOf>(designer_, std::move(definition));
  }

  const Designer& designer_;
  Definition definition_;
};

template <class Designer, auto kMakeLevel>
DraftFactory make_draft_factory(const LevelRequest& request) {
  const auto designer = std::make_shared<const Designer>(request);
  return {designer->brief(), [designer](Random& random) -> DraftPtr {
            return std::make_shared<DraftOf<Designer, kMakeLevel>>(*designer,
                                                                   designer->first(random));
          }};
}

/// Makes an `Origin`, without its factory, for a kind whose things have these names. Throws
/// `Unsupported` if the request names others, or has change rules.
Origin origin_for(const VariationRequest& request, std::span<const std::string_view> names,
                  Grid<std::uint8_t> frame);

/// For variations, a `Designer` is constructed from the level and the range of par. It then makes
/// only the sorts of things that the level has.
template <class Designer, auto kMakeLevel>
Origin make_origin(typename Designer::Definition level, const VariationRequest& request) {
  const auto designer = std::make_shared<const Designer>(level, request.length);
  if constexpr (requires { designer->prepare(level); }) designer->prepare(level);
  Origin origin = origin_for(request, Designer::kPieceNames, designer->frame(level));
  origin.factory = {designer->brief(), [designer, level = std::move(level)](Random&) -> DraftPtr {
                      return std::make_shared<DraftOf<Designer, kMakeLevel>>(*designer, level);
                    }};
  return origin;
}

}  // namespace gridproof
