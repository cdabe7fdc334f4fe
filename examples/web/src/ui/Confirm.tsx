import { type ReactElement, type ReactNode, useId, useLayoutEffect } from 'react';
import { useWords } from '../words/words.js';
import { guardScreen } from './guard.js';

interface Props {
  readonly question: ReactNode;
  /** The label of the button that agrees. */
  readonly yes: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** A question that is open for as long as it is rendered. Cancel has the focus, so a second Enter does no harm. */
export function Confirm({ question, yes, onYes, onNo }: Props): ReactElement {
  const words = useWords();
  const id = useId();
  useLayoutEffect(() => {
    guardScreen();
    return guardScreen;
  }, []);

  return (
    <dialog
      className="panel"
      aria-labelledby={id}
      ref={showModal}
      onClose={({ currentTarget }) => (currentTarget.returnValue === 'yes' ? onYes() : onNo())}
    >
      <form method="dialog" className="form">
        <p id={id}>{question}</p>
        <div className="buttons">
          <button type="submit">{words.cancel}</button>
          <button type="submit" className="primary" value="yes">
            {yes}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function showModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}
