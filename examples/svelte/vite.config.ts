import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../tools/source-aliases.js';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // The workspace runs the packages from their source. An app of your own does not need this.
  resolve: { alias: sourceAliases },
  server: { host: '127.0.0.1' },
});
