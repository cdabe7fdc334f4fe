// Debian's Firefox and WebKit, which Playwright cannot drive. Each gives the same few things that a person can do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';

const WINDOW = { width: 1320, height: 960 };

function find(paths, debianPackages) {
  const found = paths.find(existsSync);
  if (!found) throw new Error(`This test needs: apt-get install ${debianPackages}`);
  return found;
}

const onThePath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

/** A port that hangs up on everyone. As a browser's proxy, it keeps that browser from reaching another host. */
async function listenAndRefuse() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, close: () => new Promise((resolve) => server.close(resolve)) };
}

async function launchFirefox() {
  const executablePath = find([...onThePath('firefox-esr'), ...onThePath('firefox')], 'firefox-esr');
  const proxy = await listenAndRefuse();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
    timeout: 100_000,
    // Puppeteer's profile turns off updates and telemetry. Firefox heeds its server for settings only with this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxy.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxy.port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    back: () => page.evaluate('void setTimeout(() => history.back())'),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close().finally(proxy.close),
  };
}

/** The characters that stand for keys in W3C WebDriver. */
const KEYS = { Enter: '\ue007', ArrowLeft: '\ue012', ArrowRight: '\ue014', ' ': ' ' };

/** WebKit's driver waits for ever for a browser that has died, so a shell runs the browser and tells of its end. */
const TELL_THE_END = '"$0" "$@"; echo "The browser ended with $?." >&2';

async function launchWebKit() {
  const needs = 'webkit2gtk-driver xvfb xauth';
  const browsers = readdirSync('/usr/lib').map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`);
  const [binary, xvfb] = [find(browsers, needs), find(onThePath('xvfb-run'), needs)];
  const [proxy, free] = [await listenAndRefuse(), await listenAndRefuse()];
  await free.close();
  const home = mkdtempSync(join(tmpdir(), 'gringo-webkit-'));
  const screen = '--server-args=-screen 0 1400x1100x24 -nolisten tcp';
  const driver = spawn(xvfb, ['-a', screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${free.port}`], {
    env: { ...process.env, HOME: home, TMPDIR: home },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const failure = new AbortController();
  const fail = (why) => failure.abort(new Error(`${why} WebKit said:\n${output}`));
  let output = '';
  driver.stderr.on('data', (text) => {
    output = (output + text).slice(-4000);
    if (output.includes('The browser ended')) fail('The browser is gone.');
  });
  const exited = once(driver, 'exit').then(() => fail('The driver is gone.'));

  async function stop() {
    if (driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid);
    await Promise.all([exited, proxy.close()]);
    rmSync(home, { recursive: true, maxRetries: 5 });
  }

  async function ask(path, body) {
    const request = { method: body ? 'POST' : 'GET', body: JSON.stringify(body), signal: failure.signal };
    const reply = await fetch(`http://127.0.0.1:${free.port}${path}`, request);
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function openSession() {
    await vi.waitFor(() => failure.signal.aborted || ask('/status'), { timeout: 60_000, interval: 200 });
    // Not the `proxy` capability: WebKitGTK 2.50 reads past the end of its `noProxy`, and now and then crashes.
    const flags = ['--automation', `--proxy=http://127.0.0.1:${proxy.port}`, '--ignore-host=127.0.0.1'];
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary: '/bin/sh', args: ['-c', TELL_THE_END, binary, ...flags] },
    };
    const { sessionId } = await ask('/session', { capabilities: { alwaysMatch } });
    await ask(`/session/${sessionId}/window/rect`, WINDOW);
    return `/session/${sessionId}`;
  }

  const deadline = setTimeout(fail, 90_000, 'The browser did not start in time.');
  const session = await openSession()
    .catch((error) => stop().then(() => Promise.reject(error)))
    .finally(() => clearTimeout(deadline));
  const act = (type, ...actions) => ask(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const downAndUp = (device, which) => ['Down', 'Up'].map((way) => ({ type: device + way, ...which }));
  return {
    goto: (url) => ask(`${session}/url`, { url }),
    // Not by a script: the driver never answers one that it sends to a page which is being left.
    back: () => ask(`${session}/back`, {}),
    evaluate: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) => act('pointer', { type: 'pointerMove', x, y }, ...downAndUp('pointer', { button: 0 })),
    press: (key) => act('key', ...downAndUp('key', { value: KEYS[key] })),
    screenshot: async () => Buffer.from(await ask(`${session}/screenshot`), 'base64'),
    close: stop,
  };
}

export const OTHER_BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
