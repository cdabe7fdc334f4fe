import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../tools/source-aliases.js';

export default defineConfig({
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('gringo-') } } })],
  // The workspace runs the packages from their source. An app of your own does not need this.
  resolve: { alias: sourceAliases },
  server: { host: '127.0.0.1' },
});
