/** The page on a web server of this machine's own. */

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PAGE_PATH } from "./browser";

export interface Served {
  url: string;
  /** The path of every request so far. */
  requests: string[];
}

export async function serving(use: (served: Served) => Promise<void>): Promise<void> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PAGE_PATH));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests });
  } finally {
    server.close().closeAllConnections();
  }
}
