#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const HOST = '127.0.0.1';
// A browser keeps work by address, so the port must be the same from one day to the next.
const DEFAULT_PORT = 5315;
const LAST_PORT = 65535;
const SITE = fileURLToPath(new URL('../dist', import.meta.url));

const HELP = `Usage: recall-lab [--port <number>]

Serves Recall Lab to this computer only, and prints the address to open.

  -p, --port <number>  the port to use (default ${DEFAULT_PORT}; 0 picks any free one).
                       If it is busy or reserved, the next free one is used.
  -h, --help           show this help`;

/** @returns {never} */
function fail(/** @type {unknown} */ cause, exitCode = 1) {
  console.error(`recall-lab: ${cause instanceof Error ? cause.message : String(cause)}`);
  if (exitCode === 2) console.error('Run "recall-lab --help" for the options.');
  process.exit(exitCode);
}

function readOptions() {
  try {
    const { port = String(DEFAULT_PORT), help } = parseArgs({
      options: { port: { type: 'string', short: 'p' }, help: { type: 'boolean', short: 'h' } },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
      throw new Error(`--port takes a whole number from 0 to ${LAST_PORT}, not "${port}".`);
    }
    return { port: Number(port), help };
  } catch (error) {
    return fail(error, 2);
  }
}

/** Listens on the first free port from `first` up, and returns it. */
async function serve(/** @type {number} */ first) {
  // `dev` looks files up on each request, so a rebuild or an upgrade needs no restart.
  const site = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A server may ignore ranges. The app asks for none, and sirv throws on a backward one.
    delete request.headers.range;
    try {
      site(request, response);
    } catch {
      // No request may end the command.
      response.writeHead(400).end();
    }
  });
  for (let port = first; port <= LAST_PORT; port++) {
    try {
      await once(server.listen(port, HOST), 'listening');
      return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      // Windows reserves whole ranges of ports, and gives EACCES for them.
      if (code !== 'EADDRINUSE' && code !== 'EACCES')
        fail(`cannot use port ${port} (${message}). Try another --port.`);
    }
  }
  return fail(`port ${first} is busy, and there is no free one above it. Try another --port.`);
}

const { port, help } = readOptions();
if (help) {
  console.log(HELP);
} else {
  if (!existsSync(`${SITE}/index.html`)) fail('the app is not built. Run "npm run build" first.');
  const used = await serve(port);
  if (port !== 0 && used !== port) {
    console.error(
      `Port ${port} is busy or reserved, so port ${used} is used. A browser keeps the work of each port apart.`,
    );
  }
  console.log(`Recall Lab is at http://${HOST}:${used}/ (Ctrl+C stops it)`);
}
