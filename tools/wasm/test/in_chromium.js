// Tests the installed package in headless Chromium. It serves the current folder on the loopback address, and the page
// posts its failures back. CHROMIUM names the browser, if it is not `chromium`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, resolve } from 'node:path';
import { json } from 'node:stream/consumers';

const PATIENCE_MS = 180_000;

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

const server = createServer(async (request, response) => {
    if (request.method === 'POST') {
        server.emit('report', await json(request));
        response.end();
        return;
    }

    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    try {
        const body = await readFile(`.${pathname}`);
        response.writeHead(200, { 'Content-Type': TYPES[extname(pathname)] ?? 'text/plain' }).end(body);
    } catch {
        response.writeHead(404).end();
    }
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

const browser = spawn(process.env.CHROMIUM ?? 'chromium', [
    '--headless', '--disable-gpu', '--no-first-run', `--user-data-dir=${resolve('profile')}`,
    // The browser is to reach nothing but the server.
    '--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic',
    '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // Chromium refuses to start its sandbox as root.
    ...process.getuid?.() === 0 ? ['--no-sandbox'] : [],
    `http://127.0.0.1:${port}/page.html`,
], { stdio: ['ignore', 'ignore', 'pipe'] });

let browserLog = '';
browser.stderr.on('data', piece => browserLog += piece);
const closed = once(browser, 'close');
const timer = setTimeout(() => browser.kill(), PATIENCE_MS);

try {
    const [report] = await Promise.race([once(server, 'report'), closed.then(() => [`no report\n${browserLog}`])]);
    assert.deepEqual(report, { page: [], worker: [] });
    console.log('The API works in Chromium, in a page and in a worker.');
} finally {
    clearTimeout(timer);
    server.close();
    browser.kill();
    await closed;
}
