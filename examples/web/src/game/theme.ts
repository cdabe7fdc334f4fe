import { createContext, useContext } from 'react';

export type Theme = 'light' | 'dark';

export const ThemeContext = createContext<Theme>('light');

/** The page's theme, to pass on to an element, which would otherwise follow the system's. */
export function useTheme(): Theme {
  return useContext(ThemeContext);
}
