import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readLines } from '../src/lines.js';
import {
  alwaysFirst,
  command,
  cwd,
  env,
  expectOneLineError,
  file,
  gringo,
  saved,
  worked,
} from './command.js';

function open(path, flags) {
  const descriptor = openSync(path, flags);
  onTestFinished(() => closeSync(descriptor));
  return descriptor;
}

test('lines end with LF, CRLF or CR, wherever the chunks end', async () => {
  const chunks = ['1\n2\r', '\n3\r4', '\n\n5'].map((text) => Buffer.from(text));
  const lines = [];
  for await (const line of readLines(Readable.from(chunks))) lines.push(line);
  expect(lines).toEqual(['1', '2', '3', '4', '', '5']);
});

test('input that never answers ends with its cause', () => {
  const { status, stderr } = gringo(['play'], 'y\n'.repeat(20_000));
  expect([status, stderr]).toEqual([1, 'error: 10000 lines of input in a row were no answer.\n']);
});

test('the command ends with the game, though its input stays open', async () => {
  const child = spawn(process.execPath, [command, 'play'], { cwd, env, stdio: ['pipe', 'ignore', 'ignore'] });
  child.stdin.write(alwaysFirst);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

describe.runIf(process.platform === 'linux')('special files', () => {
  test('input without a line break is refused before it fills the memory', () => {
    const stdio = [open('/dev/zero', 'r'), 'pipe', 'pipe'];
    const { status, stderr } = gringo(['play'], undefined, { stdio, input: undefined });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: a line of input is over 65536/)]);
  });

  test.each([
    [['replay', worked]],
    [['simulate', '--games', '1']],
    [['play', '--people', '0']],
    [['--help']],
    [['play', '--help']],
    [['--version']],
  ])('%j says that its output is full', (args) => {
    const { status, stderr } = gringo(args, '', { stdio: ['pipe', open('/dev/full', 'w'), 'pipe'] });
    expect([status, stderr]).toEqual([1, 'error: cannot write the output: no space left on device\n']);
  });

  test.each([
    ['a FIFO', (path) => execFileSync('mkfifo', [path])],
    ['a folder', (path) => mkdirSync(path)],
    ['a broken link', (path) => symlinkSync('nothing', path)],
    ['a link to a FIFO', (path) => symlinkSync('a FIFO', path)],
  ])('--save leaves %s as it is', (name, make) => {
    const path = join(cwd, name);
    make(path);
    const { ino } = lstatSync(path);
    expectOneLineError(gringo(['play', '--save', name]), /not a regular file/);
    expectOneLineError(gringo(['play', '--save', name, '--force']), /not a regular file/);
    expect(lstatSync(path).ino).toBe(ino);
  });

  test('a game stops, and does not hang, if its file becomes a FIFO', async () => {
    const child = spawn(process.execPath, [command, 'play', '--save', 'swapped.json'], { cwd, env });
    await once(child.stdout, 'data');
    rmSync(join(cwd, 'swapped.json'));
    execFileSync('mkfifo', [join(cwd, 'swapped.json')]);
    child.stdin.end(alwaysFirst);
    expect(String(await once(child.stderr, 'data'))).toMatch(/not a regular file/);
  });

  test('a disk that takes only a part of a move leaves the game as it was before that move', () => {
    mkdirSync(join(cwd, 'small'));
    const args = ['--fsize=500', process.execPath, command, 'play', '--save', 'small/game.json'];
    const { stderr } = spawnSync('prlimit', args, { cwd, env, input: alwaysFirst, encoding: 'utf8' });
    expect(stderr).toBe('error: cannot save small/game.json: file too large\n');
    expect(saved('small/game.json').moves.length).toBeGreaterThan(0);
    expect(readdirSync(join(cwd, 'small'))).toEqual(['game.json']);
  });

  /** Plays one move in a process whose `fs` has been changed by this script. */
  function playWith(script, name) {
    const preload = file(`${name}.cjs`, `const fs = require('node:fs'); ${script}`);
    const options = { env: { ...env, NODE_OPTIONS: `--require ./${preload}` } };
    return gringo(['play', '--people', '2', '--save', `${name}.json`], '1\n', options);
  }
  const refuseRenames = (times) => `const { renameSync } = fs; let left = ${times};
    fs.renameSync = (...paths) => {
      if (left-- > 0) throw Object.assign(new Error('A scanner has the file.'), { code: 'EPERM' });
      renameSync(...paths);
    };`;

  test('a rename that is refused for a moment is tried again, and one that stays refused is told', () => {
    expect(playWith(refuseRenames(3), 'brief').stderr).not.toContain('cannot save');
    expect(playWith(refuseRenames(Infinity), 'lasting').stderr).toContain('A scanner has the file.');
    expect([saved('brief.json').moves.length, saved('lasting.json').moves.length]).toEqual([1, 0]);
  });

  test('each save syncs the file, and then its folder', () => {
    const tellSyncs = `const { fsyncSync } = fs;
      fs.fsyncSync = (fd) => {
        console.error(fs.fstatSync(fd).isDirectory() ? 'synced folder' : 'synced file');
        fsyncSync(fd);
      };`;
    const synced = playWith(tellSyncs, 'synced').stderr.match(/(?<=synced )\w+/g);
    expect(synced).toEqual(['file', 'folder', 'file', 'folder']);
  });

  test('saving through a link keeps the link', () => {
    symlinkSync(file('target.json', ''), join(cwd, 'link.json'));
    gringo(['play', '--people', '2', '--save', 'link.json', '--force'], '1\n');
    expect([lstatSync(join(cwd, 'link.json')).isSymbolicLink(), saved('target.json').moves.length]).toEqual([
      true,
      1,
    ]);
  });

  test("a new file is its owner's alone, with --force too", () => {
    gringo(['play', '--people', '2', '--save', 'private.json', '--force'], '1\n');
    expect(statSync(join(cwd, 'private.json')).mode & 0o777).toBe(0o600);
  });
});
