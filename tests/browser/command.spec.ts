import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { expect, test as base } from '@playwright/test';

const COMMAND = resolve('bin/recall-lab.js');

const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

async function occupyPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, release: () => once(server.close(), 'close') };
}

const test = base.extend({
  /** Starts the command outside the checkout, and gives the address that it prints. */
  start: async ({ page: _page }, provide) => {
    let child;
    await provide(async (args, node = []) => {
      child = spawn(process.execPath, [...node, COMMAND, ...args], { cwd: tmpdir() });
      const [line] = await once(child.stdout, 'data');
      return { url: new URL(/http\S+/.exec(line)[0]), stderr: child.stderr };
    });
    child?.kill();
  },
});

test('serves the app on loopback, at the port asked for', async ({ page, start }) => {
  const { port, release } = await occupyPort();
  await release();
  const { url } = await start(['--port', String(port)]);
  expect(url.href).toBe(`http://127.0.0.1:${port}/`);
  await page.goto(url.href);
  await expect(page.getByRole('heading', { name: 'Recall Lab', level: 1 })).toBeVisible();
  expect((await page.request.get(`${url.href}package.json`)).status()).toBe(404);
});

test('moves on from a busy port, and says so', async ({ request, start }) => {
  const { port, release } = await occupyPort();
  const { url, stderr } = await start([`--port=${port}`]);
  expect(Number(url.port)).toBeGreaterThan(port);
  expect(String(await once(stderr, 'data'))).toContain(`Port ${port} is busy`);
  expect(await (await request.get(url.href)).text()).toContain('<title>Recall Lab</title>');
  await release();
});

test('moves on from a port that Windows has reserved', async ({ start }) => {
  const { port, release } = await occupyPort();
  await release();
  const reserve = `import { Server } from 'node:net';
    const { listen } = Server.prototype;
    Server.prototype.listen = function (port, host) {
      if (port !== ${port}) return listen.call(this, port, host);
      setTimeout(() => this.emit('error', Object.assign(new Error(), { code: 'EACCES' })));
      return this;
    };`;
  const node = ['--import', `data:text/javascript,${encodeURIComponent(reserve)}`];
  const { url } = await start([`--port=${port}`], node);
  expect(Number(url.port)).toBeGreaterThan(port);
});

test('an odd request is answered, and the command goes on', async ({ request, start }) => {
  const { url } = await start(['--port', '0']);
  for (const range of ['bytes=10-5', 'bytes=-', 'bytes=9999999-', 'lines=a-b']) {
    const response = await request.get(url.href, { headers: { range } });
    expect(await response.text()).toContain('<title>Recall Lab</title>');
  }
  for (const path of ['%00', '%E0%A4%A', 'index.html/x', 'a'.repeat(5000)]) {
    expect([400, 404]).toContain((await request.get(url.href + path)).status());
  }
  expect((await request.get(url.href)).ok()).toBe(true);
});

base('--help lists the options and serves nothing', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') });
});

base('a bad argument is named, with no stack trace', () => {
  for (const args of [
    ['--port', 'abc'],
    ['--port', '65536'],
    ['--port=-1'],
    ['--port', '80.5'],
    ['--port'],
    ['--prot'],
  ]) {
    const { status, stderr } = run(...args);
    expect(status).toBe(2);
    expect(stderr).toContain(args.at(-1).split('=').at(-1));
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
