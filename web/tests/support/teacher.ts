/** The page as a teacher uses it. A test with this fixture also fails on a script error or a network request. */

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PAGE_URL, project } from "./browser";

export interface Downloaded {
  name: string;
  path: string;
  bytes: Buffer;
}

export interface RunRecord {
  seed: number;
  puzzles: { mark: string; name: string | null; pages: number[]; starter: string[][]; solution: string[] }[];
}

export class Teacher {
  constructor(
    readonly page: Page,
    /** Where downloads go. */
    readonly folder: string,
  ) {}

  async open(fragment = "", url = PAGE_URL): Promise<void> {
    await this.page.goto(fragment ? `${url}#${fragment}` : url);
    await this.settled();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  control(label: string): Locator {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  field(key: string): Locator {
    return this.page.locator(`[data-field="${key}"]`);
  }

  get preview(): Locator {
    return this.page.getByRole("region", { name: "Preview and print" });
  }

  get sheets(): Locator {
    return this.preview.getByRole("img");
  }

  /** Waits until the pages in view are those of the present settings. */
  async settled(): Promise<void> {
    await expect(this.preview).toHaveAttribute("data-status", "done");
    await expect(this.preview.locator('[aria-busy="true"]')).toHaveCount(0);
  }

  async unfoldAll(): Promise<void> {
    await this.preview.waitFor();
    await this.page.locator("main details").evaluateAll((folds: HTMLDetailsElement[]) => {
      for (const fold of folds) fold.open = true;
    });
  }

  /** `paths` count from the project's folder. */
  async give(key: string, ...paths: string[]): Promise<void> {
    await this.field(key)
      .locator(`[id="add-${key}-file"]`)
      .setInputFiles(paths.map((path) => project(path)));
    await expect(this.field(key).locator(".file:not(.fault)").last()).toContainText(basename(paths.at(-1) ?? ""));
  }

  async openSettings(name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.locator("#open-settings-file").setInputFiles(file);
    await expect(this.page.getByLabel("Messages")).toContainText(name);
  }

  async drop(path: string, type = ""): Promise<void> {
    const file = { name: basename(path), type, bytes: [...readFileSync(project(path))] };
    await this.page.evaluate(({ name, type, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, file);
    await expect(this.page.getByLabel("Messages")).toContainText(file.name);
  }

  /** A click may download several files. This gives the first that `isWanted`. */
  async download(button: string, isWanted: (name: string) => boolean = () => true): Promise<Downloaded> {
    const downloading = this.page.waitForEvent("download", (download) => isWanted(download.suggestedFilename()));
    const [download] = await Promise.all([downloading, this.button(button).click()]);
    const [name, path] = [download.suggestedFilename(), join(this.folder, download.suggestedFilename())];
    await download.saveAs(path);
    return { name, path, bytes: readFileSync(path) };
  }

  async record(): Promise<RunRecord> {
    await this.unfoldAll();
    return JSON.parse((await this.download("Download the answers as data")).bytes.toString()) as RunRecord;
  }

  async names(): Promise<(string | null)[]> {
    return (await this.record()).puzzles.map((puzzle) => puzzle.name);
  }

  async marks(): Promise<string[]> {
    return (await this.record()).puzzles.map((puzzle) => puzzle.mark);
  }
}

export const test = base.extend<{ teacher: Teacher }>({
  teacher: async ({ page, context }, use, info) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    mkdirSync(info.outputDir, { recursive: true });
    await use(new Teacher(page, info.outputDir));
    expect(faults).toEqual([]);
  },
});

export { expect };
