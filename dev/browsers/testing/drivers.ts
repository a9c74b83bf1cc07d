// Playwright drives only its own builds of Firefox and WebKit. These two drive the ones that people have.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { findFirefox } from "../../testkit/chromium.ts";

/** WebDriver's paths, with the names that Firefox's own protocol, Marionette, has for them. */
const COMMANDS = {
  url: "Navigate",
  "execute/sync": "ExecuteScript",
  frame: "SwitchToFrame",
  actions: "PerformActions",
  "window/rect": "SetWindowRect",
  screenshot: "TakeScreenshot",
};

export interface Driver {
  version: string;
  send(command: keyof typeof COMMANDS, body?: object): Promise<unknown>;
  close(): Promise<void>;
}

const PATIENCE = { timeout: 60_000, interval: 200 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** In a process group and a home of its own, which both go with it. */
function launch(command: string, argsIn: (home: string) => string[]) {
  const home = mkdtempSync(join(tmpdir(), "wordnook-"));
  const env = {
    ...process.env,
    HOME: home,
    LANG: "en_US.UTF-8",
    no_proxy: "*",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  };
  const child = spawn(command, argsIn(home), { env, detached: true, stdio: "ignore" });
  return async () => {
    process.kill(-Number(child.pid), "SIGTERM");
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

export async function firefox(): Promise<Driver> {
  const port = await freePort();
  const stop = launch(findFirefox(), (home) => {
    writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port}); user_pref("network.proxy.type", 0);`);
    return ["--headless", "--marionette", "--no-remote", "--profile", home];
  });
  const socket = await vi.waitFor(async () => {
    const attempt = connect(port, "127.0.0.1");
    await once(attempt, "connect");
    return attempt;
  }, PATIENCE);

  // Each message is its length in bytes, a colon, and JSON.
  const chunks = socket[Symbol.asyncIterator]();
  async function receive() {
    let bytes = Buffer.alloc(0);
    while (bytes.length - bytes.indexOf(":") - 1 !== Number.parseInt(bytes.toString("latin1", 0, 12)))
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
    return JSON.parse(bytes.toString("utf8", bytes.indexOf(":") + 1));
  }
  async function ask(name, body = {}) {
    const json = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.message}`);
    return result;
  }
  await receive();
  const { capabilities } = await ask("NewSession");
  return {
    version: capabilities.browserVersion,
    send: async (command, body = { full: false }) => (await ask(COMMANDS[command], body))?.value,
    close: () => (socket.destroy(), stop()),
  };
}

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const stop = launch("xvfb-run", () => ["-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver", `--port=${port}`]);
  async function ask(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => ask("status"), PATIENCE);
  const { sessionId, capabilities } = await ask("session", { capabilities: {} });
  return {
    version: capabilities.browserVersion,
    send: (command, body) => ask(`session/${sessionId}/${command}`, body),
    close: stop,
  };
}
