/** The system's Chromium and Firefox, driven by Puppeteer. Playwright needs a newer Firefox than Debian's. */

import { launch, type ElementHandle, type LaunchOptions } from "puppeteer-core";
import { LOCALE, TIMEOUT_MS, WINDOW, type Driver, type Folders } from "./driver";
import { program } from "./programs";
import { within } from "./waiting";

export function startChromium({ profile, downloads }: Folders): Promise<Driver> {
  return start({
    browser: "chrome",
    executablePath: program("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    userDataDir: profile,
    downloadBehavior: { policy: "allow", downloadPath: downloads },
    // Without a UTF-8 locale, it drops a download's name unless that is ASCII.
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    args: [
      `--accept-lang=${LOCALE}`,
      "--disable-component-update",
      // Puppeteer turns off most background requests. The rest end here, as no host's name is looked up.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // Chromium's sandbox does not start as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}

export function startFirefox({ profile, downloads }: Folders): Promise<Driver> {
  return start({
    browser: "firefox",
    executablePath: program("FIREFOX", ["firefox-esr", "firefox"]),
    userDataDir: profile,
    extraPrefsFirefox: {
      "intl.accept_languages": LOCALE,
      "network.dns.disabled": true,
      // Downloads go to the folder, and open neither a panel nor a tab.
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "pdfjs.disabled": true,
      // Automation turns this off, which gives a page from a file more rights than it has for a user.
      "security.fileuri.strict_origin_policy": true,
    },
  });
}

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW, timeout: TIMEOUT_MS });
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("dialog", (dialog) => {
    // This fails if the browser has closed the dialog itself.
    (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => undefined);
  });
  return {
    goto: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression) as Promise<string>,
    click: (x, y) => page.mouse.click(x, y),
    async giveFile(selector, path) {
      const input = (await page.$(selector)) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(path);
    },
    close: () => within("closing the browser", browser.close()).finally(() => browser.process()?.kill("SIGKILL")),
  };
}
