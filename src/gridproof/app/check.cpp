#include "gridproof/app/check.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/baseline_file.hpp"
#include "gridproof/tools/audit/needed_rules.hpp"

namespace gridproof::app {

std::optional<std::string> obstacle_to_check(const Document& document) {
  // The levels beyond a mistake would all seem to be removed.
  if (const auto& mistake = document.pack.error) return mistake->located_in(document.name);
  // Without their rules, they would all seem to have changed.
  if (!document.pack.limit) return std::nullopt;
  return fmt::format("{}: not checked, as {} while its rules were compiled", document.name,
                     LimitReached(*document.pack.limit).what());
}

BaselineCheck::BaselineCheck(const Document& document, const std::optional<std::string>& baseline)
    : document_(document) {
  if (baseline) {
    auto [kind, records] = read_baseline(*baseline);
    if (kind != document.pack.kind->name) {
      throw InputError({}, fmt::format("the baseline is for {}, expected {}", quote(kind),
                                       document.pack.kind->name));
    }
    records_ = std::move(records);
  }
  std::vector<Record> levels;
  for (const auto& level : document.pack.levels) levels.push_back(record_of(*level));
  matches_ = pair_levels(records_, levels);
  std::vector<bool> is_matched(records_.size());
  for (const auto& match : matches_) {
    if (match) is_matched[*match] = true;
  }
  for (std::size_t index = 0; index < records_.size(); ++index) {
    if (!is_matched[index]) unmatched_.push_back(index);
  }
}

const Record* BaselineCheck::record_for(std::size_t index) const {
  const std::optional<std::size_t> match = matches_.at(index);
  return match ? &records_[*match] : nullptr;
}

CheckResult BaselineCheck::check(std::size_t index, const Limits& limits) const {
  CheckResult result = check_level(document_.level(index), record_for(index), limits);
  check_needed_rules(document_.level(index), rules_needed_by(index), limits, result);
  return result;
}

void BaselineCheck::require_rules(std::size_t index, std::span<const int> lines) {
  needed_rules_[index] = with_needed_rules(rules_needed_by(index), document_.level(index), lines);
}

std::vector<NeededRule> BaselineCheck::rules_needed_by(std::size_t index) const {
  if (const auto own = needed_rules_.find(index); own != needed_rules_.end()) return own->second;
  const Record* const record = record_for(index);
  return record != nullptr ? record->needed_rules : std::vector<NeededRule>();
}

OfferedSolution BaselineCheck::offer(std::size_t index, Moves words) const {
  return {document_.level(index), document_.moves_in(words), std::string(kDefaultSeed)};
}

CheckResult BaselineCheck::check_own(std::size_t index, const OfferedSolution& own,
                                     const Limits& limits) const {
  CheckResult result = check_own_solution(document_.level(index), own, limits);
  check_needed_rules(document_.level(index), rules_needed_by(index), limits, result);
  return result;
}

std::vector<BaselineCheck::Removed> BaselineCheck::removed() const {
  std::vector<Removed> all;
  for (const std::size_t index : unmatched_) {
    const Record& record = records_[index];
    all.push_back(
        {{document_.name, document_.pack.kind->name, 0, record.name, document_.pack.remarks},
         "former " + Subject{{}, {}, index + 1, record.name}.title(),
         result_for_removed(record)});
  }
  return all;
}

BaselineCheck::Update BaselineCheck::updated(const std::map<std::size_t, CheckResult>& results,
                                             bool drops_removed) const {
  std::vector<Record> records;
  int kept = 0;
  for (std::size_t index = 0; index < matches_.size(); ++index) {
    const Record* const before = record_for(index);
    if (const auto found = results.find(index); found != results.end()) {
      CheckResult of_par = found->second;
      std::erase_if(of_par.findings, is_about_needed_rule);
      records.push_back(record_to_store(document_.level(index), before, of_par));
      records.back().needed_rules = of_par.record.needed_rules;
      kept += records.back().verdict != found->second.record.verdict ? 1 : 0;
    } else if (before != nullptr) {
      records.push_back(*before);
    }
  }
  for (const std::size_t index : unmatched_) {
    const auto place = static_cast<std::ptrdiff_t>(std::min(index, records.size()));
    if (!drops_removed) records.insert(records.begin() + place, records_[index]);
  }
  return {baseline_text({std::string(document_.pack.kind->name), std::move(records)}), kept};
}

}  // namespace gridproof::app
