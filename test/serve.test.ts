import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { slidewise, start } from "./command.js";

test("serve gives the page's files and no others, on loopback", async () => {
  const run = start("serve --port 0 --format json");
  try {
    await once(run.child.stdout, "data");
    const { hostname, port } = new URL(JSON.parse(run.output.stdout).url);
    expect(hostname).toBe("127.0.0.1");
    const statusOf = async (path) => (await once(get({ hostname, port, path }), "response"))[0].resume().statusCode;
    const paths = ["/", "/icon.svg", "/../index.js", "/%2e%2e/%2e%2e/package.json", "/%E0%A4%A"];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404, 404, 404]);
    expect(slidewise(["serve", "--port", port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("in use"),
    });
  } finally {
    run.child.kill("SIGINT");
  }
  expect((await run.ended).status).toBe(130);
});
