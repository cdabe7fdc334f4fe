import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { useWords } from '../words/words.js';
import { followGame, inspectorTrouble, onInspectorTrouble, openInspector } from './popup.js';
import type { Recorder } from './recorder.js';

interface Props {
  readonly recorder: Recorder;
  /** What the other site will get. By default, it says that this is what a spectator sees. */
  readonly note?: string;
}

export function InspectorButton({ recorder, note }: Props): ReactElement {
  const words = useWords();
  const trouble = useSyncExternalStore(onInspectorTrouble, inspectorTrouble);
  useEffect(() => followGame(recorder), [recorder]);

  return (
    <div className="inspector">
      <button type="button" onClick={() => openInspector(recorder)}>
        {words.inspector}
      </button>
      {trouble ? (
        <p className="notice" role="alert">
          {words.inspectorTroubles[trouble]}
        </p>
      ) : (
        <p className="caption">{note ?? words.inspectorNote}</p>
      )}
    </div>
  );
}
