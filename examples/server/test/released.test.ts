import { cpSync } from 'node:fs';
import { onTestFinished, test } from 'vitest';
import { scratchFolder } from '../soak/processes.js';
import { serverFor } from './clients.js';
import { playReleasedGames } from './released-games.js';

test('games that the first release stored on disk open and play on', async () => {
  const data = scratchFolder();
  cpSync(new URL('released/data-dir', import.meta.url), data.path, { recursive: true });
  const server = await serverFor({ DATA_DIR: data.path });
  onTestFinished(() => server.stop().then(data.remove));
  await playReleasedGames(server.url, { waiting: '61c9f99d6e209f539518', playing: '708dcef520e838515ccd' });
});
