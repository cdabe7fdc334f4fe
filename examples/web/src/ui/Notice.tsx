import type { ReactElement, ReactNode } from 'react';

/** A message that must not be missed. It is read aloud, and scrolls into view when it appears. */
export function Notice({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div className="notice" role="alert" ref={bringIntoView}>
      {children}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
