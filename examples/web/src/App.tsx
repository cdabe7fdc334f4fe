import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Address, HOME, useAddress } from './address.js';
import { type Theme, ThemeContext } from './game/theme.js';
import { StorageNotice } from './games/StorageNotice.js';
import { Home } from './home/Home.js';
import { LocalPlay } from './local/LocalPlay.js';
import { Review } from './local/Review.js';
import { Tutorial } from './local/Tutorial.js';
import { NewOnlineTable } from './online/NewOnlineTable.js';
import { OnlinePlay } from './online/OnlinePlay.js';
import { recall, remember } from './storage.js';
import { guardScreen } from './ui/guard.js';
import { type Language, WORDS, WordsContext } from './words/words.js';

export function App(): ReactElement {
  const [language, setLanguage] = useState(firstLanguage);
  const [theme, setTheme] = useState(firstTheme);
  const address = useAddress();
  const screenKey = 'id' in address ? `${address.screen} ${address.id}` : address.screen;
  const main = useRef<HTMLElement>(null);
  const words = WORDS[language];

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  // The press that leaves a screen may have a second half.
  useLayoutEffect(() => guardScreen, [screenKey]);

  // Each screen starts at its top, for the eye and for the Tab key, as a newly loaded page would.
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [screenKey]);

  function switchLanguage(): void {
    const next = language === 'en' ? 'ru' : 'en';
    remember('language', next);
    setLanguage(next);
  }

  function switchTheme(): void {
    const next = theme === 'light' ? 'dark' : 'light';
    remember('theme', next);
    setTheme(next);
  }

  return (
    <WordsContext value={words}>
      <ThemeContext value={theme}>
        <header className="masthead">
          <h1>
            <a href={HOME}>Gringo</a>
          </h1>
          <button
            type="button"
            className="quiet"
            lang={language === 'en' ? 'ru' : 'en'}
            onClick={switchLanguage}
          >
            {language === 'en' ? 'Русский' : 'English'}
          </button>
          <button type="button" className="quiet" onClick={switchTheme}>
            {theme === 'light' ? words.dark : words.light}
          </button>
        </header>
        <main ref={main} tabIndex={-1}>
          <StorageNotice />
          <Screen key={screenKey} address={address} />
        </main>
      </ThemeContext>
    </WordsContext>
  );
}

function Screen({ address }: { readonly address: Address }): ReactElement {
  switch (address.screen) {
    case 'home':
      return <Home>{import.meta.env.VITE_ONLINE && <NewOnlineTable />}</Home>;
    case 'tutorial':
      return <Tutorial />;
    case 'game':
      return <LocalPlay id={address.id} />;
    case 'review':
      return <Review id={address.id} move={address.move} viewer={address.viewer} />;
    case 'table':
      return <OnlinePlay gameId={address.id} />;
  }
}

function firstLanguage(): Language {
  return (recall('language') ?? navigator.language).startsWith('ru') ? 'ru' : 'en';
}

function firstTheme(): Theme {
  const chosen = recall('theme');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}
