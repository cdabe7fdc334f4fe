import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeRecord, parseRecord, replay, viewFor } from '@gringo/core';
import { buildSync } from 'esbuild';
import stringWidth from 'string-width';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { randomGame } from '../../../packages/core/test/play.js';
import { drawTable } from '../src/draw.js';

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const worked = fromRoot('packages/core/test/records/worked-auction.json');
const cwd = mkdtempSync(join(tmpdir(), 'gringo-'));
const command = join(cwd, 'gringo.cjs');
buildSync({
  entryPoints: [fromRoot('examples/terminal/src/main.ts')],
  tsconfig: fromRoot('tsconfig.json'),
  bundle: true,
  platform: 'node',
  outfile: command,
});
afterAll(() => rmSync(cwd, { recursive: true }));

const env = { ...process.env, NO_COLOR: '1' };
const gringo = (args, input = '') =>
  spawnSync(process.execPath, [command, ...args], { cwd, env, input, encoding: 'utf8' });
const alwaysFirst = '1\n'.repeat(2000);
const saved = (name) => parseRecord(readFileSync(join(cwd, name), 'utf8')).record;
const file = (name, contents) => {
  writeFileSync(join(cwd, name), contents);
  return name;
};

function expectOneLineError({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^error: \P{Cc}+\n$/u);
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([1, '']);
}

describe('play', () => {
  test.each([
    [['--players', '2', '--bots', 'hard'], /The winner is/],
    [['--players', '7', '--people', '3', '--bots', 'easy,normal', '--lang', 'ru'], /Побеждает/],
    [['--people', '0'], /The winner is/],
  ])('%j plays to the end through pipes, and repeats with a seed', (flags, ending) => {
    const [first, second] = [1, 2].map(() => gringo(['play', '--seed', '1', ...flags], alwaysFirst));
    expect([first.status, first.stderr]).toEqual([0, '']);
    expect(first.stdout).toMatch(ending);
    expect(first.stdout).not.toContain('\u001b');
    expect(second.stdout).toBe(first.stdout);
  });

  test('a wrong answer is asked again, and the end of input stops the game', () => {
    const { stdout, stderr, status } = gringo(['play'], 'x\n9\n\n');
    expect(stdout.match(/Type a number from 1 to 2/g)).toHaveLength(3);
    expect([stderr, status]).toEqual(['The game was stopped before its end.\n', 1]);
  });

  test('a killed game has every move that it showed, and resumes with the same bots', async () => {
    const flags = [
      'play',
      '--players',
      '3',
      '--bots',
      'easy,normal',
      '--save',
      'killed.json',
      '--delay',
      '20',
    ];
    const child = spawn(process.execPath, [command, ...flags], { cwd, env });
    let shown = '';
    child.stdout.on('data', (text) => {
      shown += text;
    });
    const placements = () => shown.match(/ places .* face down/g)?.length ?? 0;
    child.stdin.write(alwaysFirst);
    await vi.waitFor(() => expect(placements()).toBeGreaterThan(3), { timeout: 30_000, interval: 5 });
    child.kill('SIGKILL');
    await once(child, 'close');

    const { moves } = saved('killed.json');
    expect(moves.filter((move) => move.type === 'place').length).toBeGreaterThanOrEqual(placements());
    expect(gringo(['play', '--resume', 'killed.json'], alwaysFirst).status).toBe(0);
    expect(saved('killed.json').moves.slice(0, moves.length)).toEqual(moves);
    expect(saved('killed.json').meta).toEqual({ bots: [null, 'easy', 'normal'] });
    expect(viewFor(replay(saved('killed.json')).state, 0).phase).toBe('victory');
  });

  test('--save replaces no file unasked', () => {
    file('other.json', 'another game');
    expectOneLineError(gringo(['play', '--save', 'other.json']), /exists.*--force/);
    expectOneLineError(gringo(['play', '--resume', worked, '--save', 'other.json']), /exists/);
    expect(readFileSync(join(cwd, 'other.json'), 'utf8')).toBe('another game');
    gringo(['play', '--save', 'other.json', '--force']);
    expect(saved('other.json').moves).toEqual([]);
  });

  test('a game stops rather than overwrite what another program put in its file', async () => {
    const child = spawn(process.execPath, [command, 'play', '--save', 'shared.json'], { cwd, env });
    await once(child.stdout, 'data');
    file('shared.json', 'another game');
    child.stdin.end(alwaysFirst);
    const [message] = await once(child.stderr, 'data');
    expect(String(message)).toMatch(/Another program has changed the file/);
    expect(readFileSync(join(cwd, 'shared.json'), 'utf8')).toBe('another game');
  });

  test("another app's meta is kept, and its deadline moves for nobody", () => {
    const record = { ...makeRecord({ players: 2, seed: 1 }, []), deadline: 1, meta: { room: 'a' } };
    gringo(['play', '--resume', file('online.json', JSON.stringify(record))]);
    expect(saved('online.json')).toMatchObject({ moves: [], meta: { room: 'a', bots: [null, 'normal'] } });
  });

  test('the largest table fits 80 columns', () => {
    const players = Array(7).fill({ name: '鳥'.repeat(64) });
    for (const { after } of randomGame(
      { players, seed: 1, rules: { days: 7, toucansToWin: 5 } },
      1,
    ).steps.slice(0, 60)) {
      for (const line of drawTable(viewFor(after, 0), 'ru'))
        expect(stringWidth(line)).toBeLessThanOrEqual(80);
    }
  });
});

describe('the first release', () => {
  const fixture = (name) => readFileSync(fromRoot(`examples/terminal/test/records/${name}`), 'utf8');

  test('its saved game opens, and plays on with the same people and bots', () => {
    const before = JSON.parse(fixture('released-game.json'));
    const { status, stdout } = gringo(
      ['play', '--resume', file('released.json', fixture('released-game.json'))],
      alwaysFirst,
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('Юг 🦜 places')]);
    const after = saved('released.json');
    expect({ ...after, moves: after.moves.slice(0, before.moves.length) }).toEqual(before);
    expect(replay(after).events.at(-1).type).toBe('gameWon');
  });

  test('a script that answers by number, at times too high a one, saves the same bytes', () => {
    const script = JSON.parse(fixture('released-script.json'));
    const { status } = gringo(
      ['play', ...script.flags, '--save', 'script.json'],
      script.answers.replaceAll(' ', '\n'),
    );
    expect([status, readFileSync(join(cwd, 'script.json'), 'utf8')]).toEqual([0, script.saved]);
  });
});

describe('replay', () => {
  test('tells the worked auction as the rulebook does', () => {
    const { stdout } = gringo(['replay', worked]);
    expect(stdout).toContain('10. Africa bids 5.');
    expect(stdout).toMatch(/Africa must turn over 5 cards: 0 so far\.\n$/);
  });

  test("shows no face to a spectator, and a seat's own to that seat", () => {
    const faces = (...flags) =>
      JSON.parse(gringo(['replay', worked, '--json', ...flags]).stdout)
        .events.slice(0, 2)
        .map((event) => event.face);
    expect([faces(), faces('--as', '1')]).toEqual([
      [null, null],
      [null, 'day'],
    ]);
  });

  const text = JSON.stringify(makeRecord({ players: [{ name: 'Тукан 🦜' }, {}], seed: 1 }, []), null, 4);
  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16 LE', Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')],
    ['UTF-16 LE with no mark', Buffer.from(text, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('reads a game saved with %s', (_, contents) => {
    const { stdout } = gringo(['replay', file('variant.json', contents)]);
    expect(stdout).toMatch(/To move: Тукан 🦜\.\n$/);
  });
});

test('simulate reports win rates with intervals, and repeats with a seed', () => {
  const flags = ['simulate', '--games', '30', '--bots', 'heuristic,easy,easy', '--seed', '1'];
  const { results } = JSON.parse(gringo([...flags, '--json']).stdout);
  expect(results.map((result) => result.bot)).toEqual(['normal', 'easy', 'easy']);
  expect(results.reduce((sum, result) => sum + result.wins, 0)).toBe(30);
  expect(gringo(flags).stdout).toMatch(new RegExp(`1\\. normal +${results[0].wins} +[\\d.]+% +[\\d.]+% to `));
});

test('--help has examples, and --version is the package version', () => {
  expect(gringo(['--help']).stdout).toContain('Examples:');
  expect(gringo(['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')).version,
  );
});

const illegal = JSON.stringify(makeRecord({ players: 2, seed: 1 }, [{ type: 'pass', seat: 0 }]));
test.each([
  [['play', '--player', '3'], /unknown option '--player'/],
  [['play', '--\u001b[2J\n'], /unknown option '--\\u001b\[2J\\u000a'/],
  [['play', '--players', '8'], /2 to 7/],
  [['play', '--players', '2', '--people', '3'], /--people is 3/],
  [['play', '--names', 'a\u001bb'], /control characters/],
  [['play', '--bots', 'constructor'], /easy, normal or hard/],
  [['play', '--lang', 'de'], /en, ru/],
  [['play', '--save', 'nowhere/game.json'], /cannot save nowhere.game.json: no such file/],
  [['play', '--resume', worked, '--seed', '1'], /cannot be used with/],
  [['simulate', '--games', '0'], /whole number from 1/],
  [['simulate', '--players', '2', '--bots', 'easy,easy,easy'], /3 bots/],
  [['replay', 'missing\u0007.json'], /missing\\u0007.json: no such file/],
  [['replay', '.'], /directory/],
  [['replay', file('cut.json', '{"format":\u001b')], /not valid JSON/],
  [['replay', file('latin.json', Buffer.from([0x7b, 0xe9, 0x7d]))], /not UTF-8/],
  [['replay', file('illegal.json', illegal)], /Move 1 \(wrong-phase\)/],
  [['replay', worked, '--as', '6'], /0 to 5/],
])('%j gives one line that names the cause', (args, cause) => {
  expectOneLineError(gringo(args), cause);
});
