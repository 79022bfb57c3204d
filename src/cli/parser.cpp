#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/console.hpp"

namespace gridproof::cli {
namespace {

void declare(CLI::App& app, const Syntax& syntax) {
  for (const Syntax::Positional& positional : syntax.positionals) {
    const auto set_each = [&](const std::vector<std::string>& values) {
      std::ranges::for_each(values, positional.set);
      return true;
    };
    CLI::Option* const added = app.add_option(positional.name, set_each, positional.help);
    added->required(positional.required);
    if (positional.repeats) added->expected(1, -1)->allow_extra_args();
  }
  for (const Syntax::Option& option : syntax.options) {
    const auto set = [&](const std::vector<std::string>& values) {
      try {
        std::ranges::for_each(values, option.set);
      } catch (const UsageError& error) {
        throw UsageError(std::string(option.name) + ": " + error.what());
      }
      return true;
    };
    app.add_option(option.name, set, option.help)
        ->type_name(option.value_name)
        ->required(option.required)
        ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll
                                             : CLI::MultiOptionPolicy::TakeLast);
  }
  for (const Syntax::Flag& flag : syntax.flags) {
    app.add_flag_callback(flag.name, [&] { *flag.is_set = true; }, flag.help);
  }
}

}  // namespace

bool parse(const CommandEntry& entry, const Syntax& syntax, std::vector<std::string> arguments) {
  // CLI11 would take a word such as [a,b] for a list, but those after -- are to arrive as typed.
  std::vector<std::string> verbatim;
  const auto dashes = std::ranges::find(arguments, "--");
  if (dashes != arguments.end() && dashes + 1 != arguments.end() &&
      syntax.positionals.back().repeats) {
    verbatim.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }

  CLI::App app(std::string(entry.summary), "gridproof " + std::string(entry.name));
  app.footer(std::string(entry.details));
  app.get_formatter()->column_width(26);
  declare(app, syntax);
  if (!verbatim.empty()) app.get_option(syntax.positionals.back().name)->required(false);
  try {
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
    std::ranges::for_each(verbatim, syntax.positionals.back().set);
    return true;
  } catch (const CLI::CallForHelp&) {
    standard_output() << app.help();
    return false;
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + " (see " + app.get_name() + " --help)");
  }
}

}  // namespace gridproof::cli
