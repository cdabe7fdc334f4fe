import { useDeadline } from '@gringo/react';
import { type ReactElement, useEffect, useState } from 'react';
import { useWords } from '../words/words.js';

/** `clockOffset` turns this device's time into the host's. */
export function Countdown({ clockOffset }: { readonly clockOffset: number }): ReactElement | null {
  const words = useWords();
  const deadline = useDeadline();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  if (deadline === null) return null;
  const seconds = Math.max(0, Math.round((deadline - Date.now() - clockOffset) / 1000));
  return (
    <span role="timer" className={`countdown ${seconds <= 10 ? 'urgent' : ''}`}>
      {words.secondsLeft(seconds)}
    </span>
  );
}
