import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

// Serves the built page from a sub-path, as any web server might.

const SUB_PATH = "/some/sub/path/";

const files = sirv(join(import.meta.dirname, "../../dist/web"));
const server = createServer((request, response) => {
  if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
  request.url = request.url.slice(SUB_PATH.length - 1);
  files(request, response);
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");

export const home = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
