export { joinTable, type OnlineState, type OnlineTable } from './join.js';
export { createOnlineTable, lookAtTable, newToken } from './requests.js';
