import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { isStorageWorking, onStorageChange } from '../storage.js';
import { Notice } from '../ui/Notice.js';
import { useWords } from '../words/words.js';
import { hasUnsavedGame } from './store.js';

/** Says so while the browser stores nothing, and has it ask before a game is lost with the page. */
export function StorageNotice(): ReactElement | null {
  const words = useWords();
  const isWorking = useSyncExternalStore(onStorageChange, isStorageWorking);

  useEffect(() => {
    const askFirst = (event: BeforeUnloadEvent): void => {
      if (hasUnsavedGame()) event.preventDefault();
    };
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, []);

  return isWorking ? null : <Notice>{words.cannotSave}</Notice>;
}
