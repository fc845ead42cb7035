// During `npm install --global <git URL>`, npm makes the package's folder a link to its temporary
// clone, unpacks the package through that link, and deletes the clone. A real folder survives.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const clone = realpathSync('.');
const prefix = process.env.npm_config_global_prefix;

if (prefix && /_cacache[\\/]tmp[\\/]git-clone/.test(clone)) {
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/recall-lab');
  if (existsSync(folder) && realpathSync(folder) === clone) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
