import { afterAll } from 'vitest';
import { scratchFolder } from '../soak/processes.js';
import { openDiskStore } from '../src/disk-store.js';
import { testStore } from './store-contract.js';

const folder = scratchFolder();
afterAll(folder.remove);

testStore((lifetime) => openDiskStore(folder.path, lifetime));
