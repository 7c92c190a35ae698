/** What each engine has to provide, and the settings that they share. */

export const WINDOW = { width: 1366, height: 768 };
export const LOCALE = "en-GB";
/** This is not a target. It only ends a step that hangs. */
export const TIMEOUT_MS = 60_000;

export interface Folders {
  /** Where the browser keeps its storage. Only one browser can use it at a time. */
  profile: string;
  /** Where downloads go. Only one browser can use it at a time, too. */
  downloads: string;
}

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Runs an expression that gives a promise of a string. */
  run(expression: string): Promise<string>;
  /** Presses and releases the mouse at a point of the window. */
  click(x: number, y: number): Promise<unknown>;
  giveFile(selector: string, path: string): Promise<void>;
  close(): Promise<void>;
}
