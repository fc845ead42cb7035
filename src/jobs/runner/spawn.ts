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
  let failure: Reply | undefined;
  let settle: ((reply: Reply) => void) | undefined;
  function fail(code: 'worker-crashed' | 'not-loaded') {
    failure = { fault: { code } };
    settle?.(failure);
  }
  // A script that could not be fetched gives a plain event, with no message.
  worker.onerror = (event) => fail(event.message ? 'worker-crashed' : 'not-loaded');
  worker.onmessageerror = () => fail('worker-crashed');
  return {
    perform: (name, input, report) =>
      new Promise((resolve) => {
        settle = resolve;
        if (failure) return resolve(failure);
        worker.onmessage = ({ data }: MessageEvent<Answer>) =>
          'share' in data ? report(data.share, data.interim) : resolve(data);
        const request: Request = { name, input: once ? withOwnArrays(input) : input, once };
        worker.postMessage(request, once ? buffersIn(request) : []);
      }),
    terminate: () => worker.terminate(),
  };
}
