import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/courses/recall-lab';

/** Serves dist/ on a free port, under a sub-path as a static host would. Tests open './'. */
export default async function serveDist() {
  const serve = sirv('dist');
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    serve(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  process.env.RECALL_LAB_URL = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
  return () => void server.close();
}
