/** Finding a browser's program. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that the environment's `variable` gives, or else the first of `names` on the PATH. */
export function program(variable: string, names: [debianPackage: string, ...others: string[]]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const given = process.env[variable];
  const paths = given ? [given] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = paths.find((path) => existsSync(path));
  if (!path) throw new Error(`${given ?? names[0]} is missing; install ${names[0]}, or set ${variable} to its program`);
  return path;
}
