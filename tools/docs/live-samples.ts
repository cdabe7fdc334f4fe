import { readFileSync } from 'node:fs';
import { replay } from '@gringo/core';
import { SCENES, type Scene } from './scenes.js';

/** Replaces each `<!-- live: name -->` of a page with that sample. As comments, they do not show in plain Markdown. */
export function addLiveSamples(html: string, root: string): string {
  const filled = html.replace(/<!-- live: (.+?) -->/g, (_, name: string) =>
    name.startsWith('replay ') ? replayOf(name.slice('replay '.length)) : fragment(name),
  );
  if (!filled.includes('<gringo-')) return filled;
  return filled.replace('</head>', `<script defer src="${root}assets/gringo.js"></script></head>`);
}

function fragment(name: string): string {
  return readFileSync(new URL(`samples/${name}.html`, import.meta.url), 'utf8');
}

/** The record is inline, because a page on `file://` can fetch nothing. */
function replayOf(name: string): string {
  const scene = SCENES[name];
  if (!scene) throw new Error(`There is no scene called ${name}.`);
  const { caption, record, notes, opensAt, viewer } = scene;
  const played = replay(record);
  if (!played.ok) throw new Error(`The scene ${name} does not replay. ${played.error.message}`);
  return `<figure class="live">
    <figcaption>${caption}</figcaption>
    <gringo-replay compact no-coach move="${opensAt}" viewer="${viewer}" ${notesAttribute(notes)}>
      <script type="application/json">${JSON.stringify(record)}</script>
    </gringo-replay>
  </figure>`;
}

function notesAttribute(notes: Scene['notes']): string {
  const json = JSON.stringify(notes).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return Object.keys(notes).length > 0 ? `notes="${json}"` : '';
}
