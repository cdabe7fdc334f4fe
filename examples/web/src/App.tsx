import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { Toucan } from './art/Toucan.js';
import { type Theme, ThemeContext } from './game/theme.js';
import { LocalPlay } from './local/LocalPlay.js';
import { OnlinePlay } from './online/OnlinePlay.js';
import { recall, remember } from './storage.js';
import { type Language, WORDS, WordsContext } from './words/words.js';

export function App(): ReactElement {
  const [language, setLanguage] = useState<Language>(() =>
    (recall('language') ?? navigator.language).startsWith('ru') ? 'ru' : 'en',
  );
  const [theme, setTheme] = useState(firstTheme);
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const gameId = /^#table=(.+)$/.exec(hash)?.[1];
  const words = WORDS[language];

  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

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
      <header className="masthead">
        <h1>
          <Toucan /> Gringo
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
      <ThemeContext value={theme}>
        <main>{gameId ? <OnlinePlay key={gameId} gameId={gameId} /> : <LocalPlay />}</main>
      </ThemeContext>
    </WordsContext>
  );
}

function firstTheme(): Theme {
  const chosen = recall('theme');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
