import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../tools/source-aliases.js';

export default defineConfig({
  base: './',
  plugins: [react()],
  // The workspace runs the packages from their source. An app of your own does not need this.
  resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom', 'xstate'] },
  server: { host: '127.0.0.1' },
});
