/** What a test can do with a browser, whichever engine it has. */

import { accessSync } from "node:fs";
import { resolve } from "node:path";
import { downloadAfter, type Downloaded } from "./downloads";
import type { Driver } from "./driver";
import { aim, inPage, replaceText, whyMissed, whyUnusable } from "./in-page";
import { until, within } from "./waiting";

/** A selector is CSS, and means its first match. Each step waits until that exists and is enabled. */
export class Browser {
  private closing?: Promise<void>;

  constructor(
    private readonly driver: Driver,
    private readonly downloads: string,
  ) {}

  /** Accepts a `beforeunload` prompt. */
  async goto(url: string): Promise<void> {
    await within(`going to ${url}`, this.driver.goto(url));
  }

  /** `action` runs in the page, so it sees only its arguments. They and its result travel as JSON. */
  evaluate<Args extends unknown[], Result>(action: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    return within("a script in the page", inPage(this.driver, action, ...args));
  }

  /** Also waits until the element is visible, and nothing covers it. */
  click(selector: string): Promise<void> {
    return until(async () => {
      const point = (await this.evaluate(whyUnusable, selector)) ?? (await this.evaluate(aim, selector));
      if (typeof point === "string") return point;
      await within(`clicking ${selector}`, this.driver.click(point.x, point.y));
      return this.evaluate(whyMissed);
    });
  }

  /** Sets the value of an input, a text area or a select. No keys are pressed. */
  async fill(selector: string, text: string): Promise<void> {
    await this.usable(selector);
    await this.evaluate(replaceText, selector, text);
  }

  async giveFile(selector: string, path: string): Promise<void> {
    accessSync(path);
    await this.usable(selector);
    await within(`giving a file to ${selector}`, this.driver.giveFile(selector, resolve(path)));
  }

  /** The click should download one file. */
  download(selector: string): Promise<Downloaded> {
    return downloadAfter(() => this.click(selector), this.downloads, `the download from ${selector}`);
  }

  /** Quits, and waits until storage is on disk. It is safe to call this twice. */
  close(): Promise<void> {
    // Leaving first runs `pagehide` in every engine, as closing a tab does. A broken page is closed all the same.
    const quit = () => this.driver.close();
    return (this.closing ??= this.goto("about:blank").then(quit, quit));
  }

  private usable(selector: string): Promise<void> {
    return until(() => this.evaluate(whyUnusable, selector));
  }
}
