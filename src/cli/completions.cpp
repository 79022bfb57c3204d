#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/commands/options.hpp"
#include "cli/manual.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"

namespace gridproof::cli {
namespace {

constexpr std::string_view kOwnSwitches = "--help --version --man --completions";

/// One spelling of an option or a flag.
struct Switch {
  std::string name;
  std::string help;
  std::string value_name;  ///< empty for a flag

  bool takes_file() const { return value_name == "FILE"; }
  std::string choices() const {
    if (value_name == "KIND") return fmt::format("{}", fmt::join(kind_names(), " "));
    if (value_name.find('|') == std::string::npos) return {};
    std::vector<std::string_view> words = split(value_name, '|');
    // A word in capitals is a placeholder and no choice, as in N|fewest.
    std::erase_if(words, [](std::string_view word) { return word.front() < 'a'; });
    return fmt::format("{}", fmt::join(words, " "));
  }
};

struct Vocabulary {
  std::vector<Switch> switches{{"--help", "Show help", ""}};
  std::string first_choices;  ///< for the word after the command

  explicit Vocabulary(const CommandEntry& entry) {
    const auto [command, syntax] = Invocation(entry);
    const auto add = [&](std::string_view names, std::string_view help, const char* value_name) {
      for (const std::string_view name : split(names, ','))
        switches.push_back({std::string(name), std::string(split(help, '\n').front()), value_name});
    };
    for (const auto& option : syntax.options) add(option.name, option.help, option.value_name);
    for (const auto& flag : syntax.flags) add(flag.name, flag.help, "");
    first_choices = fmt::format("{}", fmt::join(syntax.positionals.front().choices, " "));
  }
};

/// Escapes a text for use in double quotes. Each character of `special` gets a backslash too.
std::string in_quotes(std::string_view text, std::string_view special = {}) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '$' || special.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c == '`' ? '\'' : c;
  }
  return escaped;
}

std::string for_bash() {
  std::string commands;
  std::string values;
  std::string cases;
  for (const CommandEntry* entry : kCommands) {
    const Vocabulary vocabulary(*entry);
    commands += fmt::format("{} ", entry->name);
    std::string switches;
    for (const Switch& each : vocabulary.switches) {
      switches += each.name + ' ';
      if (each.value_name.empty()) continue;
      values += fmt::format("    '{} {}') words='{}' ;;\n", entry->name, each.name,
                            each.takes_file() ? "" : each.choices() + ' ');
    }
    cases += fmt::format("    {}) switches='{}' kinds='{}' ;;\n", entry->name, switches,
                         vocabulary.first_choices);
  }
  // With no words at all, bash offers files.
  return fmt::format(R"(_gridproof() {{
  local words switches kinds word option=$3
  case ${{COMP_WORDS[1]}} in
{}  esac
  for word in "${{COMP_WORDS[@]:2:COMP_CWORD-2>0?COMP_CWORD-2:0}}"; do
    [[ " $kinds " == *" $word "* ]] && kinds=''
  done
  [[ $option == = ]] && option=${{COMP_WORDS[COMP_CWORD-2]}}
  case "${{COMP_WORDS[1]}} $option" in
{}    '--completions --completions') words='bash zsh fish' ;;
    *) words=$kinds ;;
  esac
  [[ $2 == -* ]] && words=$switches
  ((COMP_CWORD == 1)) && words='{}{}'
  [[ $words ]] && compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _gridproof gridproof
)",
                     cases, values, commands, kOwnSwitches);
}

std::string for_zsh() {
  std::string commands;
  std::string cases;
  for (const CommandEntry* entry : kCommands) {
    const Vocabulary vocabulary(*entry);
    commands += fmt::format("    \"{}:{}\"\n", entry->name, in_quotes(entry->summary));
    cases += fmt::format("  {}) _arguments -S \\\n", entry->name);
    for (const Switch& each : vocabulary.switches) {
      const bool takes_equals = !each.value_name.empty() && each.name.starts_with("--");
      cases += fmt::format("    \"*{}{}[{}]", each.name, takes_equals ? "=" : "",
                           in_quotes(each.help, "[]:"));
      if (each.takes_file()) {
        cases += ":FILE:_files";
      } else if (!each.value_name.empty()) {
        cases += fmt::format(":{}:({})", in_quotes(each.value_name), each.choices());
      }
      cases += "\" \\\n";
    }
    if (!vocabulary.first_choices.empty())
      cases += fmt::format("    '1:KIND:({})' \\\n", vocabulary.first_choices);
    cases += "    '*:FILE:_files' ;;\n";
  }
  return fmt::format(R"(#compdef gridproof
if ((CURRENT == 2)); then
  local -a commands=(
{}  )
  _describe command commands
  [[ $PREFIX == -* ]] && compadd -- {}
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     commands, kOwnSwitches, cases);
}

std::string for_fish() {
  std::string script;
  for (const std::string_view name : split_words(kOwnSwitches))
    script += fmt::format("complete -c gridproof -n __fish_use_subcommand -l {}\n", name.substr(2));
  for (const CommandEntry* entry : kCommands) {
    const Vocabulary vocabulary(*entry);
    script += fmt::format("complete -c gridproof -n __fish_use_subcommand -f -a {} -d \"{}\"\n",
                          entry->name, in_quotes(entry->summary));
    const std::string start =
        fmt::format("complete -c gridproof -n '__fish_seen_subcommand_from {}'", entry->name);
    if (!vocabulary.first_choices.empty())
      script += fmt::format("{0} -n 'not __fish_seen_subcommand_from {1}' -f -a '{1}'\n", start,
                            vocabulary.first_choices);
    for (const Switch& each : vocabulary.switches) {
      const bool is_long = each.name.starts_with("--");
      script += fmt::format("{} {} {} -d \"{}\"", start, is_long ? "-l" : "-s",
                            each.name.substr(is_long ? 2 : 1), in_quotes(each.help));
      if (!each.value_name.empty())
        script += each.takes_file() ? " -r" : fmt::format(" -x -a '{}'", each.choices());
      script += '\n';
    }
  }
  return script;
}

}  // namespace

std::string completions_for(const std::string& shell) {
  if (shell == "bash") return for_bash();
  if (shell == "zsh") return for_zsh();
  if (shell == "fish") return for_fish();
  reject(shell, "bash, zsh or fish");
}

}  // namespace gridproof::cli
