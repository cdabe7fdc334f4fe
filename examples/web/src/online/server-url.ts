/** The server is wherever this page came from, behind whatever path. */
export const SERVER_URL = new URL('.', location.href).href.replace(/\/$/, '');

export function tableHref(id: string): string {
  return `#table=${id}`;
}

export function gameUrl(game: string): string {
  return `${SERVER_URL}/games/${game}`;
}
