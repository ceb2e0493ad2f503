import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const SUB_PATH = "/some/sub/path";

/** A plain static host on a free port. It serves `folder` under a sub-path, with no special headers. */
export async function startHost(folder = DIST) {
  const host = { folder, requests: [], failing: [] };
  // A test may set `maxAge`, in seconds, as many hosts do.
  const setHeaders = (response) => host.maxAge && response.setHeader("Cache-Control", `max-age=${host.maxAge}`);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    host.requests.push(request.url);
    // A test may list the next downloads that are to fail.
    if (request.url.endsWith(`/${host.failing[0]}`) && host.failing.shift()) return response.writeHead(503).end();
    sirv(host.folder, { dev: true, gzip: true, setHeaders })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

/** The size of some of the site's files, each gzipped as hosts do, in thousands of bytes. */
export const gzippedKilobytes = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(path.join(DIST, name))).length, 0) / 1000;
