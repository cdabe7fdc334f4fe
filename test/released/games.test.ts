import { parseRecord } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { atATable, throughTheCore } from './playthrough.js';
import { recordedLines } from './recorded.js';

/** What has been added since: a view's `step`, the output's `record`, and the telling of time-outs. */
function asReleased(value, parentKey) {
  if (Array.isArray(value)) return value.filter((each) => each?.type !== 'timeRanOut').map(asReleased);
  if (typeof value !== 'object' || value === null) return value;
  const added = ['timeouts', { view: 'step', output: 'record' }[parentKey]];
  const kept = Object.entries(value).filter(([key]) => !added.includes(key));
  return Object.fromEntries(kept.map(([key, each]) => [key, asReleased(each, key)]));
}

/** The strict comparison catches a key that holds `undefined`, and the text catches keys in another order. */
function expectSameLines(current, released) {
  const lines = asReleased(current);
  for (const [index, line] of released.entries()) {
    expect(lines[index], `line ${index + 1}`).toStrictEqual(line);
    expect(JSON.stringify(lines[index]), `line ${index + 1}`).toBe(JSON.stringify(line));
  }
  expect(lines).toHaveLength(released.length);
}

describe.each(recordedLines('games/scripts.jsonl'))('$name, which uses nothing new,', (script) => {
  const released = recordedLines(`games/${script.name}.table.jsonl`);
  const { record } = released.at(-1);

  test('gives the released views, events, snapshots and record at a table', async () => {
    expectSameLines(await atATable(script), released);
  });

  test('gives the released events, chart states and record through the core', () => {
    expectSameLines(throughTheCore(record), recordedLines(`games/${script.name}.core.jsonl`));
  });

  test('is read back as it was stored', () => {
    expect(parseRecord(JSON.stringify(record))).toStrictEqual({ ok: true, record });
  });
});
