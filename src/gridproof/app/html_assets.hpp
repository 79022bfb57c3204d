#pragma once

#include <string_view>

namespace gridproof::app {

inline constexpr std::string_view kReportStyle = R"css(
:root { color-scheme: light dark; --page: #f4f5f7; --card: #fff; --ink: #1f2937; --muted: #5b6472;
  --line: #dfe2e7; --good: #15803d; --bad: #c01c1c; --doubt: #925700; --link: #1d5bd0; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171c; --card: #1e232b; --ink: #e5e7eb; --muted: #9aa3b2; --line: #343b47;
    --good: #5fd08a; --bad: #ff8a8a; --doubt: #f2c14e; --link: #8ab4ff; }
}
body { max-width: 76rem; margin: 0 auto; padding: 1rem; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
h1, h2, dd, section td { overflow-wrap: anywhere; }
h2 { margin: 0 0 .6rem; }
small, dt, body > p { color: var(--muted); font-size: 15px; font-weight: 400; }
a { color: var(--link); padding: .3rem 0 .3rem 1rem; }
section, .wide { margin: 1rem 0; padding: 1rem; border-radius: 10px; background: var(--card); }
section { content-visibility: auto; contain-intrinsic-size: auto 44rem; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; }
#levels { width: 100%; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--line); text-align: left; }
section td:first-child { padding-left: 0; }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit;
  text-align: inherit; cursor: pointer; }
th[aria-sort=ascending] button::after { content: " \25b2"; }
th[aria-sort=descending] button::after { content: " \25bc"; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
.one-file .file { display: none; }
td.optimal { color: var(--good); }
td.unsolvable { color: var(--bad); }
td.solved, td.unknown, tr.none, .reservation { color: var(--doubt); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem 1.2rem; margin: 0; }
dd, ol, figure { margin: 0; }
ol { padding-left: 1.4rem; }
code { display: block; color: var(--muted); font-size: 13px; }
.pictures { display: flex; flex-wrap: wrap; align-items: flex-start; gap: .6rem; margin-top: .8rem; }
figure { max-width: 100%; }
figure svg { max-width: 100%; height: auto; }
@media (max-width: 36rem) { dl { display: block; } dd { margin-bottom: .5rem; } }
)css";

/// Counts can be longer than a double, so they are compared as digits.
inline constexpr std::string_view kReportScript = R"js(
const table = document.getElementById("levels");
const collator = new Intl.Collator(undefined, { numeric: true });
for (const heading of table.tHead.rows[0].cells) {
  heading.firstChild.addEventListener("click", () => {
    const way = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
    const compare = (first, second) => {
      const [a, b] = [first, second].map((row) => row.cells[heading.cellIndex]);
      const [x, y] = [a.dataset.key, b.dataset.key];
      if (x === undefined) return way * collator.compare(a.textContent, b.textContent);
      if (!x || !y) return !x - !y;
      return way * (x.length - y.length || (x > y) - (x < y));
    };
    for (const row of [...table.tBodies[0].rows].sort(compare)) table.tBodies[0].append(row);
  });
}
)js";

}  // namespace gridproof::app
