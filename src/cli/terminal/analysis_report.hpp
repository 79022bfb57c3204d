#pragma once

#include "gridproof/app/document.hpp"
#include "gridproof/tools/audit/analysis.hpp"
#include "gridproof/tools/audit/rule_table.hpp"

/// Prints analyses for a person.
namespace gridproof::cli {

/// `solutions` is how many different ones were asked for.
void print_analysis(const app::Subject& subject, const Analysis& analysis, int solutions);

void print_summary_head(std::string_view file, bool has_needs);
void print_summary_row(const app::Subject& subject, const Analysis& analysis);

void print_rule_table(const RuleTable& table);

}  // namespace gridproof::cli
