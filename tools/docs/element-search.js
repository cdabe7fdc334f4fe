// TypeDoc's search reads a hyphen as "without", so it cannot find `clock-offset`. Such names are put before its results.
// The build declares NAMES above this.
const [input, results] = ['tsd-search-input', 'tsd-search-results'].map((id) => document.getElementById(id));

function offerNames() {
  const query = input.value.toLowerCase().replace(/[<>/\s]/g, '');
  const matches = query.includes('-') ? NAMES.filter(({ name }) => name.includes(query)) : [];
  matches.sort((a, b) => a.name.length - b.name.length);
  results.prepend(...matches.slice(0, 8).map(optionFor));
  if (matches.length > 0) document.getElementById('tsd-search-status').replaceChildren();
  observer.takeRecords();
}

function optionFor({ text, url }, index) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const link = make('a', { href: document.documentElement.dataset.base + url, tabIndex: -1 });
  const option = make('li', { id: `element-name-${index}`, role: 'option', ariaSelected: 'false' });
  link.append(make('span', { className: 'text', textContent: text }));
  option.append(link);
  return option;
}

// TypeDoc writes its results, or that there are none, a moment after each change of the query.
const observer = new MutationObserver(() => results.querySelector('[id^=element-name]') || offerNames());
for (const id of ['tsd-search-results', 'tsd-search-status']) {
  observer.observe(document.getElementById(id), { childList: true });
}
