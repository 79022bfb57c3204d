import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Answer, Ask, Heading, Question } from "../src/engine/protocol";
import type { Work } from "../src/store/work";
import { ROOT } from "./native";

const ARROWS: Partial<Record<string, string>> = { U: "Up", D: "Down", L: "Left", R: "Right" };

export const ADDRESS = pathToFileURL(join(ROOT, "build/web/index.html")).href;

export function linkTo(work: unknown): string {
  return `${ADDRESS}#v1.${gzipSync(JSON.stringify(work)).toString("base64url")}`;
}

/** The page, as its user sees it. */
export class Workbench {
  readonly page: Page;
  readonly verdict: Locator;
  readonly board: Locator;
  readonly editor: Locator;
  readonly name: Locator;
  readonly level: Locator;

  constructor(page: Page) {
    this.page = page;
    this.verdict = this.status("Verdict");
    this.board = page.locator("#panel .board");
    this.editor = page.locator(".cm-content");
    this.name = page.getByLabel("File name");
    this.level = page.getByRole("combobox", { name: "Level" });
  }

  status(name: string): Locator {
    return this.page.getByRole("status", { name, exact: true });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  cards(list: string): Locator {
    return this.page.getByRole("list", { name: list }).getByRole("button");
  }

  /** The text of the open file, as the browser has stored it. */
  async text(): Promise<string> {
    return this.page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) => each.endsWith(String(history.state)));
      return (
        (JSON.parse(localStorage.getItem(key ?? "") ?? "{}") as { work?: Work }).work?.text ?? ""
      );
    });
  }

  /** Presses the arrow key for each of U, D, L and R. */
  async pressKeys(moves: string): Promise<void> {
    for (const move of moves) await this.page.keyboard.press(`Arrow${ARROWS[move] ?? ""}`);
  }

  /** The pointer jumps from one cell to the other. */
  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.board.scrollIntoViewIfNeeded();
    await this.page.mouse.move(...(await this.centreOf(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centreOf(...to)));
    await this.page.mouse.up();
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.activeElement?.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    }, text);
  }

  async turnTo(tab: string): Promise<void> {
    await this.page.getByRole("tab", { name: tab }).click();
  }

  async open(name: string, contents: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.locator("input[type=file]").setInputFiles(file);
    await expect(this.name).toHaveValue(name);
  }

  async pick(list: "Examples" | "Your files", name: string): Promise<void> {
    await this.button("Gallery").click();
    await this.page.getByRole("list", { name: list }).getByText(name, { exact: true }).click();
  }

  async retype(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Types at the start of a line, counted from 1, a key at a time. */
  async typeAt(line: number, text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+Home");
    for (let at = 1; at < line; at++) await this.page.keyboard.press("ArrowDown");
    await this.page.keyboard.type(text);
  }

  /** Plays these moves from the start of the level. */
  async play(...headings: Heading[]): Promise<void> {
    await this.turnTo("Play");
    for (const heading of headings) await this.button(`Move ${heading}`).click();
    await this.expectPlayed(headings.length);
  }

  async expectPlayed(count: number): Promise<void> {
    await expect(this.status("Outlook")).toHaveAttribute("aria-busy", "false");
    await expect(this.status("Position")).toHaveText(new RegExp(`^${count} move`));
  }

  /** A second tab of the same browser, on the latest file. */
  async newTab(): Promise<Workbench> {
    const tab = new Workbench(await this.page.context().newPage());
    await tab.page.goto(ADDRESS);
    await expect(tab.verdict).toHaveAttribute("aria-busy", "false");
    return tab;
  }

  async link(): Promise<string> {
    await this.button("Share").click();
    const field = this.page.getByLabel("Link");
    await expect(field).toHaveValue(/#/);
    const link = await field.inputValue();
    await this.button("Close").click();
    return link;
  }

  async download(what: string): Promise<string> {
    return (await this.downloadBytes(what)).toString();
  }

  async downloadBytes(what = "The file"): Promise<Buffer> {
    await this.button("Share").click();
    const { bytes } = await this.save(what);
    await this.button("Close").click();
    return bytes;
  }

  /** Presses a button in the open dialog, and gives the file that it downloads. */
  async save(button: string): Promise<{ name: string; bytes: Buffer; text: string }> {
    const coming = this.page.waitForEvent("download");
    await this.button(button).click();
    const download = await coming;
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  /** Where the middle of a cell is on the screen. */
  async centreOf(row: number, col: number): Promise<[x: number, y: number]> {
    return this.board.evaluate(
      (board: SVGSVGElement, cell): [number, number] => {
        const point = new DOMPoint(cell.col * 100, cell.row * 100);
        const { x, y } = point.matrixTransform(board.getScreenCTM() ?? undefined);
        return [x, y];
      },
      { row, col },
    );
  }

  /** Asks the engine directly, without the page's controls. */
  async ask<A extends Ask>(ask: A, question: Question<A>): Promise<Answer<A>> {
    const answer: unknown = await this.page.evaluate(
      ([name, fields]) => window.gridproof.ask(name as Ask, fields as object),
      [ask, question] as unknown[],
    );
    return answer as Answer<A>;
  }
}

/** Every test also fails on an uncaught error, a breach of the page's policy, or any request. */
export const test = base.extend<{ bench: Workbench }>({
  bench: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(ADDRESS) && !/^(blob|data):/.test(request.url()))
        faults.push(`a request for ${request.url()}`);
    });
    const bench = new Workbench(page);
    await page.goto(ADDRESS);
    await expect(bench.verdict).toContainText("Par");
    await use(bench);
    expect(faults).toEqual([]);
  },
});

/** From now on requests with these names are never answered. */
export async function stall(page: Page, ...asks: string[]): Promise<void> {
  await page.evaluate((stalled) => {
    const engine = window.gridproof;
    const ask = engine.ask.bind(engine);
    engine.ask = (name, ...rest) =>
      stalled.includes(name) ? new Promise(() => undefined) : ask(name, ...rest);
  }, asks);
}

export function mazeLevel(board: string, signs: string, name: string): string {
  const title = name && `name = ${JSON.stringify(name)}\n`;
  return `\n[[level]]\n${title}board = '''\n${board}\n'''\nsigns = '''\n${signs}\n'''\n`;
}

export function mazes(...levels: string[]): string {
  return `format = 1\nkind = "abbott"\n${levels.join("")}`;
}

export function maze(board: string, signs: string, name = "Small"): string {
  return mazes(mazeLevel(board, signs, name));
}

/** A level that is won by going north `par` times. */
export function corridor(par: number, name = ""): string {
  const signs = Array.from({ length: par - 1 }, (_, row) => `${row + 2} 1 NF`);
  return mazeLevel(`G\n${".\n".repeat(par - 1)}^`, signs.join("\n"), name);
}

/** North and then east wins; north twice is a dead end. */
export const FORK = maze(". .\n. G\n^ .", "2 1 NFR");
