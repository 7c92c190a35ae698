/** WebKitGTK, driven through webkit.py. Its WebDriver is not used, as that forgets all storage when it quits. */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { LOCALE, WINDOW, type Driver, type Folders } from "./driver";
import { chooseFile, inPage } from "./in-page";
import { within } from "./waiting";

/** Only the system's own Python sees the system's packages. */
const PYTHON = "/usr/bin/python3";
const HOST = fileURLToPath(new URL("webkit.py", import.meta.url));
const NEEDS = "WebKit needs the packages python3-gi, gir1.2-webkit2-4.1 and xvfb";

interface Answer {
  id: number;
  value: string;
  error: string | null;
}

function startHost(folders: Folders) {
  const host = spawn(PYTHON, [HOST, JSON.stringify({ ...folders, ...WINDOW, locale: LOCALE })]);
  let log = "";
  host.stderr.on("data", (text: Buffer) => (log += text.toString()));
  for (const source of [host, host.stdin]) source.on("error", (error: Error) => (log += `${error.message}\n`));
  // Every process that the host starts shares its standard error, so this also waits for those.
  const ended = new Promise((resolve) => host.on("close", resolve));

  const waiting: ((answer: Answer) => void)[] = [];
  createInterface(host.stdout).on("line", (line) => {
    const answer = JSON.parse(line) as Answer;
    waiting[answer.id]?.(answer);
  });

  return {
    ask: (command: string, ...args: unknown[]) =>
      new Promise<string>((resolve, reject) => {
        const id = waiting.length;
        waiting.push(({ value, error }) => (error === null ? resolve(value) : reject(new Error(error))));
        void ended.then(() => reject(new Error(`WebKit has quit\n${log}`)));
        host.stdin.write(`${JSON.stringify({ id, command, args })}\n`);
      }),
    quit: async () => {
      host.stdin.end();
      await within("closing WebKit", ended).finally(() => host.kill("SIGKILL"));
    },
  };
}

export async function startWebKit(folders: Folders): Promise<Driver> {
  const { ask, quit } = startHost(folders);
  try {
    await within("starting WebKit", ask("goto", "about:blank"));
  } catch (error) {
    await quit();
    throw new Error(`${NEEDS}. It did not start: ${String(error)}`, { cause: error });
  }
  const driver: Driver = {
    goto: (url) => ask("goto", url),
    run: (expression) => ask("run", expression),
    click: (x, y) => ask("click", x, y),
    async giveFile(selector, path) {
      await ask("offer_file", path);
      await inPage(driver, chooseFile, selector);
    },
    close: quit,
  };
  return driver;
}
