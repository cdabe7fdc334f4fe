import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../scripts/source-aliases.js';

export default defineConfig({
  base: './',
  plugins: [react()],
  // The workspace runs the packages from their source. An app of your own does not need this.
  resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom', 'xstate'] },
  // The graph layout library is this large, and is loaded only once a chart is on screen.
  build: { chunkSizeWarningLimit: 1600 },
  server: { host: '127.0.0.1' },
});
