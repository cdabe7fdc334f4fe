/** The server is wherever this page came from, behind whatever path. */
export const SERVER_URL = new URL('.', location.href).href.replace(/\/$/, '');

export function tableHref(gameId: string): string {
  return `#table=${gameId}`;
}
