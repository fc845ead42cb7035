import { useEffect, useState } from 'react';

const PAUSE_MS = 100;

/** Follows a single change of `value` at once. After that it waits until the changes pause. */
export function useAfterPause<Value>(value: Value, enabled: boolean): Value {
  const [{ shown, waiting }, setState] = useState({ shown: value, waiting: false });
  if (enabled && !waiting && shown !== value) setState({ shown: value, waiting: true });
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setState({ shown: value, waiting: false }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value, waiting]);
  return enabled ? shown : value;
}
