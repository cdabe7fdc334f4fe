/** A browser may have storage turned off, or full. The page works on without it. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`gringo.${key}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`gringo.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
