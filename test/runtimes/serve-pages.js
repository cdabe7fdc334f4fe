// Serves pages/ from Vite's development server, and prints the address.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import react from '@vitejs/plugin-react';
import vue from '@vitejs/plugin-vue';
import { createServer } from 'vite';

const server = await createServer({
  root: 'pages',
  logLevel: 'error',
  plugins: [svelte({ configFile: false }), vue(), react()],
  server: { host: '127.0.0.1' },
});
server.httpServer.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.httpServer.address().port}/`),
);
