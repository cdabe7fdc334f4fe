import { defineConfig } from 'vite';
import { sourceAliases } from '../../tools/source-aliases.js';

export default defineConfig({
  // The workspace runs the packages from their source. An app of your own does not need this.
  resolve: { alias: sourceAliases },
  server: { host: '127.0.0.1' },
});
