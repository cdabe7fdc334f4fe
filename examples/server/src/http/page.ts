import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Serves the built web page, in such a way that no request and no vanished file can end the process. */
export function servePage(folder: string): RequestListener {
  const serve = sirv(folder, { etag: true });
  return (request, response) => {
    // sirv throws on a range that runs backwards, and the page needs none.
    request.headers.range = undefined;
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    serve(request, response);
  };
}
