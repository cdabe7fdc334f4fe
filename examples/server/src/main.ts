import { startServer } from './server.js';
import { readSettings } from './settings.js';

/** Every acknowledged move is stored already, so a shutdown that hangs on an absent database can just end. */
const SHUTDOWN_LIMIT = 5000;

try {
  const { url, stop } = await startServer(readSettings(process.env));
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      setTimeout(() => process.exit(0), SHUTDOWN_LIMIT);
      void stop().then(() => process.exit(0));
    });
  }
  console.log(`Gringo is online at ${url}`);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
