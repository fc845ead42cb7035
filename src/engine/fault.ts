export interface FaultDetail {
  readonly code: string;
}

function spell({ code, ...facts }: FaultDetail): string {
  const listed = Object.entries(facts).map(([name, value]) => `${name}: ${String(value)}`);
  const cause = code.replaceAll('-', ' ');
  return listed.length > 0 ? `${cause} (${listed.join(', ')})` : cause;
}

/** An expected error: a code with parameters, which can cross to a worker and be put into words. */
export class Fault<Detail extends FaultDetail = FaultDetail> extends Error {
  override readonly name = 'Fault';
  readonly detail: Detail;

  constructor(detail: Detail, message = spell(detail)) {
    super(message);
    this.detail = detail;
  }
}

/** What was thrown, as data. Anything but a `Fault` is a bug, and keeps its message. */
export function detailOf(error: unknown): FaultDetail {
  if (error instanceof Fault) return (error as Fault).detail;
  const unexpected = {
    code: 'unexpected',
    message: error instanceof Error ? error.message : String(error),
  };
  return unexpected;
}
