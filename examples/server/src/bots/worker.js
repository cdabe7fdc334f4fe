// A worker thread does not inherit the main thread's TypeScript loader, so this one file is JavaScript.
import { register } from 'tsx/esm/api';

register();

export default (await import('./think.ts')).think;
