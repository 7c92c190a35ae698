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
    return this.page.getByRole("region", { name: "Preview" });
  }

  /** The warnings, messages and progress at the foot of the window. */
  get notices(): Locator {
    return this.page.locator("#notices");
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
    await this.page.locator("main").waitFor();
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
    await this.page.locator("#open-file").setInputFiles(file);
    await expect(this.notices).toContainText(name);
  }

  async start(name: string): Promise<void> {
    await this.page.getByRole("radio", { name }).check();
  }

  /** Pastes a class list, in place of any in the box. */
  async paste(list: string): Promise<void> {
    const box = this.control("Paste names, one on each line");
    await this.page.locator("main").waitFor();
    if ((await box.count()) === 0) await this.button("Load a new list").click();
    await box.fill(list);
  }

  /** Types into a box that takes its text on Enter. */
  async enter(label: string, text: string): Promise<void> {
    const box = this.page.getByLabel(label, { exact: true }).and(this.page.locator("input"));
    await box.fill(text);
    await box.press("Enter");
  }

  async showPupils(): Promise<void> {
    await this.button(/^Pupils and groups/).click();
  }

  /** Selects the pupils from one to another, in the list of pupils. */
  async select(first: string, last = first): Promise<void> {
    await this.control(`Select ${first}`).click();
    if (last !== first) await this.control(`Select ${last}`).click({ modifiers: ["Shift"] });
  }

  /** Whose sheets the preview has. Unlike `record`, this prints nothing, and so leaves a class's week open. */
  async readers(): Promise<string[]> {
    await expect(this.page.locator(".preview")).toHaveAttribute("data-status", "done");
    const captions = await this.page.locator(".preview .caption").allTextContents();
    return captions.flatMap((caption) => caption.split(" · ")[1] ?? []);
  }

  async drop(path: string, type = ""): Promise<void> {
    const file = { name: basename(path), type, bytes: [...readFileSync(project(path))] };
    await this.page.evaluate(({ name, type, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, file);
    await expect(this.notices).toContainText(file.name);
  }

  async download(button: string): Promise<Downloaded> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    const [name, path] = [download.suggestedFilename(), join(this.folder, download.suggestedFilename())];
    await download.saveAs(path);
    return { name, path, bytes: readFileSync(path) };
  }

  /** With a class, this counts as printing the week's key. */
  async record(): Promise<RunRecord> {
    await this.unfoldAll();
    return JSON.parse((await this.download("Download the answers as data")).bytes.toString()) as RunRecord;
  }

  /** Each pupil's name, with the moves that each of their puzzles needs. */
  async levels(): Promise<string[]> {
    return (await this.record()).puzzles.map(({ name, solution }) => `${name ?? ""} ${solution.length}`);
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
    page.on("dialog", (dialog) => void dialog.accept());
    mkdirSync(info.outputDir, { recursive: true });
    await use(new Teacher(page, info.outputDir));
    expect(faults).toEqual([]);
  },
});

export { expect };
