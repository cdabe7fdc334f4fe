export { joinTable, type OnlineState, type OnlineTable } from './join.js';
export { createOnlineTable, newToken } from './requests.js';
