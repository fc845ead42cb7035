import { useEffect, useRef, useState } from 'react';
import styles from './diagram.module.css';
import { bySignAndStrength, colourOf } from './edges.tsx';
import { pointOn, spell, type Curve } from './geometry.ts';

/** How long signals take from one layer to the next. */
export const TRAVEL_MS = 620;

const MOST_SIGNALS = 400;

const wantsStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** True for a moment each time that `take` changes, unless the user asks for reduced motion. */
export function useTravelling(take: number): boolean {
  const [landed, land] = useState(take);
  useEffect(() => {
    const timer = setTimeout(land, TRAVEL_MS, take);
    return () => clearTimeout(timer);
  }, [take]);
  return landed !== take && !wantsStillness();
}

export interface Signal {
  readonly curve: Curve;
  /** The term that it adds to a sum. */
  readonly value: number;
  /** Of two stages, the one in which it travels. */
  readonly leg?: 0 | 1;
}

/** Dots that run along their edges once. They move outside React, so a frame costs a few attributes. */
export function Signals({ signals, size }: { signals: readonly Signal[]; size: number }) {
  const [groups] = useState(() => {
    const stride = Math.ceil(signals.length / MOST_SIGNALS);
    return bySignAndStrength(
      signals.filter((_, at) => at % stride === 0),
      ({ value }) => value,
    );
  });
  const dots = useRef<SVGGElement>(null);
  useEffect(() => {
    const start = performance.now();
    let request = requestAnimationFrame(function move() {
      const time = Math.min(1, (performance.now() - start) / TRAVEL_MS);
      groups.forEach(({ members }, at) => {
        const places = members.map(({ curve, leg }) => {
          const own = leg === undefined ? time : 2 * time - leg;
          return own < 0 || own > 1 ? '' : `M${spell(pointOn(curve, own * own * (3 - 2 * own)))}h0`;
        });
        dots.current?.children[at].setAttribute('d', places.join(''));
      });
      if (time < 1) request = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(request);
  }, [groups]);
  return (
    <g
      ref={dots}
      className={styles.signals}
      data-signals
      strokeLinecap="round"
      pointerEvents="none"
    >
      {groups.map(({ level, strength }) => (
        <path key={level} stroke={colourOf(level)} strokeWidth={size * (0.5 + 0.5 * strength)} />
      ))}
    </g>
  );
}
