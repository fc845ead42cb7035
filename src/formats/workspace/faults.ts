import { Fault } from '../../engine/index.ts';
import type { WorkspaceFault } from '../../i18n/workspace/en.ts';

export function reject(detail: WorkspaceFault): never {
  throw new Fault(detail);
}
