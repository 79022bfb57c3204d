#include "cli/manual.hpp"

#include <fmt/format.h>

#include <string_view>

#include "cli/command.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"

namespace gridproof::cli {
namespace {

constexpr std::string_view kPurpose = "exact solver and level checker for turn-based grid puzzles";

/// Text that roff prints as it stands, so that it can be copied into a shell.
std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '.' && (escaped.empty() || escaped.back() == '\n')) escaped += "\\&";
    switch (c) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string roff_item(std::string_view name, std::string_view value, std::string_view help) {
  std::string item = fmt::format(".TP\n\\fB{}\\fR", roff(name));
  if (!value.empty()) item += fmt::format(" \\fI{}\\fR", roff(value));
  for (const std::string_view line : split(help, '\n'))
    item += fmt::format("\n{}\n.br", roff(line));
  item.erase(item.rfind(".br"));
  return item;
}

std::string section_on(const CommandEntry& entry) {
  const auto [command, syntax] = Invocation(entry);
  std::string section = fmt::format(".SS gridproof {}", entry.name);
  for (const Syntax::Positional& positional : syntax.positionals) {
    const std::string word = positional.name + std::string(positional.repeats ? "..." : "");
    section += positional.required ? ' ' + word : " [" + word + ']';
  }
  section += fmt::format("\n{}.\n", roff(entry.summary));
  for (const auto& each : syntax.positionals) section += roff_item(each.name, "", each.help);
  for (const auto& each : syntax.options)
    section += roff_item(each.name, each.value_name, each.help);
  for (const auto& each : syntax.flags) section += roff_item(each.name, "", each.help);

  // Indented lines are examples, which must not be filled.
  section += ".PP\n";
  for (const std::string_view line : split(entry.details, '\n')) {
    if (line.starts_with(' ')) {
      section += fmt::format(".EX\n{}\n.EE\n", roff(line));
    } else {
      section += line.empty() ? ".PP\n" : roff(line) + '\n';
    }
  }
  return section;
}

}  // namespace

std::string overview() {
  std::string text =
      fmt::format("An {}\nUsage: gridproof COMMAND [ARGUMENTS]\n\nCommands:\n", kPurpose);
  for (const CommandEntry* entry : kCommands)
    text += fmt::format("  {:10}{}\n", entry->name, entry->summary);
  return text +
         "\nEach command has its own --help. Example:\n"
         "  gridproof solve examples/abbott.toml --level 1\n"
         "\nAlso: --version, --man, --completions bash|zsh|fish\n";
}

std::string man_page() {
  std::string page = fmt::format(R"(.TH GRIDPROOF 1 "" "gridproof {}"
.nh
.ad l
.SH NAME
gridproof \- an {}
.SH SYNOPSIS
.B gridproof
.I COMMAND
.RI [ ARGUMENTS ]
.br
.B gridproof
.BR \-\-help " | " \-\-version " | " \-\-man " | " \-\-completions
.IR bash | zsh | fish
.SH DESCRIPTION
Given a level, gridproof finds a shortest solution or proves that there is none.
A search that reaches a limit reports its bounds, and never calls the level unsolvable.
The kinds of puzzle are {}.
.SH COMMANDS
)",
                                 GRIDPROOF_VERSION, kPurpose, roff(listed(kind_names(), "and")));
  for (const CommandEntry* entry : kCommands) page += section_on(*entry);
  return page + ".SH FILES\nBelow the prefix that gridproof is installed in, such as /usr:\n" +
         roff_item("share/doc/gridproof/", "", "The manual, and the examples/ named above");
}

}  // namespace gridproof::cli
