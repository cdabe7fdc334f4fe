// The live samples follow the site's own choice of light or dark, and otherwise the system's.
function matchTheme() {
  const { theme } = document.documentElement.dataset;
  for (const element of document.querySelectorAll('gringo-game, gringo-replay, gringo-chart')) {
    if (theme === 'light' || theme === 'dark') element.setAttribute('theme', theme);
    else element.removeAttribute('theme');
  }
}

new MutationObserver(matchTheme).observe(document.documentElement, { attributeFilter: ['data-theme'] });
matchTheme();
