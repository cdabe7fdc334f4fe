export const portChannel = (port) => ({
  send: (message) => port.postMessage(message),
  listen(onMessage) {
    port.onmessage = (event) => onMessage(event.data);
    return () => port.close();
  },
});
