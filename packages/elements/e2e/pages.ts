import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { onTestFinished } from 'vitest';
import { elementsScript, engineScript } from './bundles.js';

const TYPES = { '': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves these files, by path, under a strict content policy, until the test ends. A function writes its own. */
export async function serve(files, policy = "default-src 'self'") {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const body = pathname === '/favicon.ico' ? '' : files[pathname];
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': `${TYPES[extname(pathname)] ?? 'application/json'}; charset=utf-8`,
      'content-security-policy': policy,
    });
    if (typeof body === 'function') body(response);
    else response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Serves a page with this content, the elements (unless `script` is false) and `window.gringo`. */
export function servePage(content, { lang = 'en', css = '', script = true, files, head = '', policy } = {}) {
  const page = {
    '/': `<!doctype html>
      <html lang="${lang}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Gringo</title>${head}
      <link rel="stylesheet" href="/page.css">
      <script src="/engine.js"></script>
      ${script ? '<script src="/gringo.js"></script>' : ''}
      <main><h1>Gringo</h1>${content}</main>`,
    '/page.css': `:root { color-scheme: light dark; background: Canvas } body { margin: 0 }
      h1 { position: absolute; margin: 0; clip-path: inset(50%) } ${css}`,
    '/engine.js': engineScript,
    '/gringo.js': elementsScript,
  };
  return serve({ ...page, ...files }, policy);
}
