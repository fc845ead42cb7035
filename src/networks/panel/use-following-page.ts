import { useState } from 'react';
import { pageAt, type Page } from '../../ui/controls/pager.tsx';

/** The page that holds `followed`, such as playback's step. It can be turned by hand until that moves. */
export function useFollowingPage(followed: number, total: number, size: number): Page {
  const [turned, setTurned] = useState({ at: followed, from: followed });
  if (turned.from !== followed) setTurned({ at: followed, from: followed });
  return pageAt(turned.at, total, size, (at) => setTurned({ at, from: followed }));
}
