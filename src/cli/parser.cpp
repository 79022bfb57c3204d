#include <CLI/CLI.hpp>
#include <algorithm>
#include <string_view>

#include "cli/command.hpp"
#include "cli/terminal/console.hpp"

namespace gridproof::cli {
namespace {

// CLI11 takes [a,b] for two values, {} and %% for marks of its own, and --name= for an option whose
// value is the next word. It does none of that if a space follows. So such words are padded with
// one, and the values lose it again.
std::string padded(const std::string& word) {
  const bool needs_it =
      !word.empty() && std::string_view("]}%= ").find(word.back()) != std::string_view::npos;
  return needs_it ? word + ' ' : word;
}

void set_as_typed(const Syntax::Setter& set, const std::vector<std::string>& values) {
  for (const std::string& value : values)
    set(value.ends_with(' ') ? value.substr(0, value.size() - 1) : value);
}

void declare(CLI::App& app, const Syntax& syntax) {
  for (const Syntax::Positional& positional : syntax.positionals) {
    const auto set_each = [&](const std::vector<std::string>& values) {
      set_as_typed(positional.set, values);
      return true;
    };
    CLI::Option* const added = app.add_option(positional.name, set_each, positional.help);
    added->required(positional.required);
    if (positional.repeats) added->expected(1, -1)->allow_extra_args();
  }
  for (const Syntax::Option& option : syntax.options) {
    const auto set = [&](const std::vector<std::string>& values) {
      try {
        set_as_typed(option.set, values);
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
  CLI::App app(std::string(entry.summary), "gridproof " + std::string(entry.name));
  app.get_formatter()->column_width(26);
  declare(app, syntax);
  try {
    std::ranges::transform(arguments, arguments.begin(), padded);
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
    return true;
  } catch (const CLI::CallForHelp&) {
    // Newer versions of CLI11 would fill the details as a footer, and so break the examples' lines.
    const std::string help = app.help();
    standard_output() << help.substr(0, help.find_last_not_of('\n') + 1) << "\n\n"
                      << entry.details << '\n';
    return false;
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + " (see " + app.get_name() + " --help)");
  }
}

}  // namespace gridproof::cli
