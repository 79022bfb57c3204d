import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Answer, Ask, Question } from "../src/engine/protocol";
import { ROOT } from "./native";

export const ADDRESS = pathToFileURL(join(ROOT, "build/web/index.html")).href;

/** The page, as its user sees it. */
export class Workbench {
  readonly page: Page;
  readonly verdict: Locator;
  readonly board: Locator;
  readonly editor: Locator;

  constructor(page: Page) {
    this.page = page;
    this.verdict = this.status("Verdict");
    this.board = page.locator("#panel .board");
    this.editor = page.locator(".cm-content");
  }

  status(name: string): Locator {
    return this.page.getByRole("status", { name, exact: true });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async turnTo(tab: string): Promise<void> {
    await this.page.getByRole("tab", { name: tab }).click();
  }

  async open(name: string, contents: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.locator("input[type=file]").setInputFiles(file);
    await expect(this.page.getByLabel("File name")).toHaveValue(name);
  }

  async pick(list: "Examples" | "Your files", name: string): Promise<void> {
    await this.button("Gallery").click();
    await this.page.getByRole("list", { name: list }).getByText(name, { exact: true }).click();
  }

  async retype(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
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
    await this.button("Share").click();
    const coming = this.page.waitForEvent("download");
    await this.button(what).click();
    const text = await readFile(await (await coming).path(), "utf8");
    await this.button("Close").click();
    return text;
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

  /** Goes round the page, straight to its engine. */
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

export function maze(board: string, signs: string, name = "Small"): string {
  const level = `name = ${JSON.stringify(name)}\nboard = '''\n${board}\n'''\nsigns = '''\n${signs}\n'''\n`;
  return `format = 1\nkind = "abbott"\n\n[[level]]\n${level}`;
}

/** North and then east wins; north twice is a dead end. */
export const FORK = maze(". .\n. G\n^ .", "2 1 NFR");
