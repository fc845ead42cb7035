import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const FOLDER = '/courses/recall-lab/';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const built = readdirSync('dist', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter(extname);

/** dist/ as another build would write it: every script has another name, and the page another revision. */
function release(number) {
  const renamed = (text) => text.replace(/(?<!service)(-[\w-]{8})\.js\b/g, `$1-${number}.js`);
  const rewritten = (text) =>
    renamed(text)
      .replace(/("revision":"\w+)/g, `$1${number}`)
      .replace('<title>Recall Lab', `<title>Release ${number}`);
  return new Map(
    built.map((path) => {
      const bytes = readFileSync(`dist/${path}`);
      return [renamed(path), /\.js$|^index/.test(path) ? rewritten(String(bytes)) : bytes];
    }),
  );
}

/** A static host, on which a test can publish the next release, and which it can take off the network. */
export async function startHost() {
  let number = 1;
  let files = release(number);
  let reachable = true;
  const server = createServer((request, response) => {
    if (!reachable) return request.socket.destroy();
    const path = request.url.split('?')[0].slice(FOLDER.length) || 'index.html';
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(files.has(path) ? 200 : 404, {
      'content-type': type,
      'cache-control': 'no-store',
    });
    response.end(files.get(path));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    redeploy: () => (files = release(++number)),
    disconnect: () => (reachable = false),
    stop: () => server.close().closeAllConnections(),
  };
}
