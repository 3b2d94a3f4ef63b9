import { once } from 'node:events';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bundledCommand, temporaryFolder } from '../testing/bigbrain';

const { run, serve } = bundledCommand();
const onWindows = process.platform === 'win32';
const account = { email: 'ana@example.com', password: 'correct horse', name: 'Ana' };

const post = (url, body) =>
  fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

describe('bigbrain serve', () => {
  it('answers on the port that it prints, with the app and the API page', async () => {
    const { url } = await serve(['--port', '0']);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    expect(await (await fetch(url)).text()).toContain('The app');

    const docs = await fetch(`${url}/docs`);
    const assets = [...(await docs.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(
      ([, path]) => new URL(path, docs.url),
    );
    expect(assets.join()).toContain('swagger-ui-bundle.js');
    for (const asset of assets) expect((await fetch(asset, { method: 'HEAD' })).status, asset.href).toBe(200);
  });

  it('takes a relative data folder from the working directory, and creates it', async () => {
    const cwd = temporaryFolder();
    const { data } = await serve(['--data', 'quiz night/data'], { cwd });
    expect(data).toBe(join(cwd, 'quiz night', 'data'));
    expect(readdirSync(data)).not.toEqual([]);
  });

  it('finds the same accounts by default from any working directory', async () => {
    const home = temporaryFolder();
    const first = await serve([], { home });
    expect((await post(`${first.url}/admin/auth/register`, account)).status).toBe(200);
    await first.stop('SIGTERM');

    const second = await serve([], { home });
    expect(second.data).toContain(home);
    expect((await post(`${second.url}/admin/auth/login`, account)).status).toBe(200);
  });

  it('reads the environment, and lets a flag overrule it', async () => {
    const env = { BIGBRAIN_DATA: temporaryFolder(), BIGBRAIN_PUBLIC_URL: 'https://old.example.org' };
    const server = await serve(['--public-url', 'https://quiz.example.org/'], { env });
    expect(server).toMatchObject({ data: env.BIGBRAIN_DATA, phones: 'https://quiz.example.org' });
  });

  it('reads a switch from the environment as true or false', async () => {
    const { url } = await serve([], { env: { BIGBRAIN_NO_SIGNUP: 'true', BIGBRAIN_METRICS: 'false' } });
    expect((await post(`${url}/api/v1/auth/register`, account)).status).toBe(403);
    expect((await fetch(`${url}/metrics`)).status).toBe(404);
  });

  it("never prints a database's password", async () => {
    const noServer = `postgres://ana:hunter2@localhost/quiz?host=${encodeURIComponent(temporaryFolder())}`;
    for (const [url, reason] of [
      [noServer, 'Cannot open the database at postgres://localhost/quiz:'],
      ['ana:hunter2@localhost', 'must look like'],
    ]) {
      const { status, stdout, stderr } = await run(['serve', '--database-url', url]);
      expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
      expect(stdout + stderr).not.toContain('hunter2');
    }
  });

  it('says in one line that the port is taken', async () => {
    const { port } = new URL((await serve()).url);
    expect(await run(['serve', '--port', port])).toEqual({
      status: 1,
      stdout: '',
      stderr: `bigbrain: Port ${port} is already in use. Stop what is using it, or choose another with --port.\n`,
    });
  });

  it('says in one line that a file is in the way of the data folder', async () => {
    const file = join(temporaryFolder(), 'notes.txt');
    writeFileSync(file, '');
    expect(await run(['serve', '--data', file])).toEqual({
      status: 1,
      stdout: '',
      stderr: `bigbrain: Cannot keep data in ${file}: a file is in the way. Choose another folder with --data.\n`,
    });
  });

  it('names the folder of a damaged database', async () => {
    const { data, stop } = await serve();
    await stop('SIGTERM');
    for (const name of readdirSync(data)) writeFileSync(join(data, name), 'These words are no database.');
    expect(await run(['serve', '--data', data])).toEqual({
      status: 1,
      stdout: '',
      stderr: `bigbrain: Cannot open the database in ${data}: file is not a database.\n`,
    });
  });

  // Permission bits stop neither root nor anyone on Windows.
  it.skipIf(onWindows || process.getuid() === 0)('says in one line that the data folder is not writable', async () => {
    const folder = temporaryFolder();
    chmodSync(folder, 0o500);
    const { status, stderr } = await run(['serve', '--data', folder]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^bigbrain: .*you may not write there.*\n$/);
  });

  // Windows ends a process outright when another signals it.
  it.skipIf(onWindows).each(['SIGINT', 'SIGTERM'])(
    'closes cleanly at %s, though a browser is connected',
    async (signal) => {
      const { url, stop } = await serve();
      // Browsers open spare connections, and send nothing on them.
      const spare = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => spare.destroy());
      onTestFinished(() => void spare.destroy());
      await once(spare, 'connect');
      await fetch(`${url}/healthz`);
      const { stdout, ...ending } = await stop(signal);
      expect(ending).toEqual({ status: 0, stderr: '' });
      const log = stdout.match(/^{.*/gm).map((line) => JSON.parse(line));
      expect(log).toMatchObject([{ msg: 'Started' }, { msg: 'Stopped', signal }]);
    },
  );
});
