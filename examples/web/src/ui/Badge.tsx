import type { Continent } from '@gringo/core';
import type { ReactElement } from 'react';

/** A card back in the colour that the continent has at the table. */
export function Badge({ continent }: { readonly continent: Continent }): ReactElement {
  return <span className={`badge ${continent}`} aria-hidden="true" />;
}
