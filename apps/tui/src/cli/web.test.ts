import { request } from "node:http";
import { expect, test } from "vitest";
import { IS_POSIX, sandbox } from "../testing/program.ts";
import { addressesOf } from "./web.ts";

async function serve(wrapper = []) {
  const box = sandbox();
  const { waitFor, heard } = box.start(["web", "--port", "0"], {}, wrapper);
  await waitFor(/^Wordnook is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
  const port = /:(\d+)\//.exec(heard.stdout)[1];
  // Unlike fetch, this sends the path as it is written.
  const ask = (path, options = {}) =>
    new Promise((resolve, reject) => {
      request({ host: "127.0.0.1", port, path, ...options }, (response) => resolve(response.resume()))
        .on("error", reject)
        .end();
    });
  return { ...box, port, ask };
}

test("web serves the site, and nothing outside its folder", async () => {
  const { ask } = await serve();
  for (const path of [
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2fpackage.json",
    "/..%5cpackage.json",
    "/%00",
    "/%",
  ]) {
    expect([path, (await ask(path)).statusCode]).toEqual([path, 404]);
  }
  expect((await ask("/", { method: "POST" })).statusCode).toBe(405);
  expect((await ask("/", { headers: { range: "bytes=9-2" } })).statusCode).toBe(200);
  expect((await ask("/")).headers["content-type"]).toContain("text/html");
  expect((await ask("/hangman-game.js")).headers).toMatchObject({
    "content-type": expect.stringContaining("javascript"),
    "access-control-allow-origin": "*",
  });
});

test.runIf(IS_POSIX)("web outlives more cancelled downloads than it may have open files", async () => {
  const { ask } = await serve(["sh", "-c", 'ulimit -n 64 && exec "$@"', "sh"]);
  for (let download = 0; download < 100; download++) {
    const response = await ask("/fonts/DejaVuSans.ttf");
    expect(response.statusCode).toBe(200);
    response.destroy();
  }
});

test("a port in use is named, with the way out", async () => {
  const { run, port } = await serve();
  const { status, stderr } = await run(["web", "--host", "127.0.0.1", "--port", port]);
  expect(stderr).toContain(`127.0.0.1:${port}: the port is in use. Choose another with --port`);
  expect(status).toBe(1);
});

test("listening everywhere gives the addresses that other devices can use", () => {
  const adapters = [
    { address: "127.0.0.1", family: "IPv4", internal: true },
    { address: "192.0.2.7", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ];
  expect(addressesOf({ address: "0.0.0.0", port: 80 }, adapters)).toEqual({
    own: "http://127.0.0.1:80/",
    others: ["http://192.0.2.7:80/"],
  });
  expect(addressesOf({ address: "::1", port: 80 }, adapters)).toEqual({ own: "http://[::1]:80/", others: [] });
});
