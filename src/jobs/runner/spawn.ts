import { buffersIn, withOwnArrays } from './buffers.ts';
import type { perform, Reply } from './perform.ts';
import type { Answer, Request } from './worker.ts';
import JobWorker from './worker.ts?worker';

/** A worker, which is given one job at a time. */
export interface Thread {
  readonly perform: typeof perform;
  terminate(): void;
}

export function spawn(once?: boolean): Thread {
  const worker = new JobWorker();
  let crashed = false;
  let settle: ((reply: Reply) => void) | undefined;
  const abandon = () => settle?.({ fault: { code: 'worker-crashed' } });
  worker.onerror = worker.onmessageerror = () => {
    crashed = true;
    abandon();
  };
  return {
    perform: (name, input, report) =>
      new Promise((resolve) => {
        settle = resolve;
        if (crashed) return abandon();
        worker.onmessage = ({ data }: MessageEvent<Answer>) =>
          'share' in data ? report(data.share, data.interim) : resolve(data);
        const request: Request = { name, input: once ? withOwnArrays(input) : input, once };
        worker.postMessage(request, once ? buffersIn(request) : []);
      }),
    terminate: () => worker.terminate(),
  };
}
