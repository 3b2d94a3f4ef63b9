import { expect, test } from 'vitest';
import { newSession } from './testing/people';
import { game, question } from './testing/sample-games';
import { stopClock, TestServer, type Reply } from './testing/test-server';
import { openSocket } from './testing/test-socket';

interface Secrets {
  key: string[];
  explanation: string;
  rivalPick: string;
}

const wholeReply = ({ status, headers, text }: Reply): string =>
  JSON.stringify([status, [...headers].filter(([name]) => name !== 'date'), text]);

/** All that two players receive, on the socket and both HTTP APIs, before the reveal and then after it. */
async function record(server: TestServer, { key, explanation, rivalPick }: Secrets) {
  const asked = (id: string) => ({ ...question(id, { type: 'multiple', correctAnswers: key }), explanation });
  const session = await newSession(server, game([asked('q1'), asked('q2')]));
  const credential = session.pin.repeat(6);
  const replies: string[] = [];
  const hear = async (pending: Promise<Reply>) => void replies.push(wholeReply(await pending));
  const v1 = (route: string, body?: unknown) => hear(server.call(route, body, credential));

  await v1(`POST /api/v1/sessions/${session.pin}/players`, { name: 'Ana', credential });
  const [ben, rival] = [await session.joinClassic('Ben'), await session.join('Rival')];
  const socket = await openSocket(server, { type: 'play', credential });

  async function askEverything(): Promise<void> {
    for (const path of ['play/view', 'play/results', `sessions/${session.pin}`, `sessions/${session.pin}/report`]) {
      await v1(`GET /api/v1/${path}`);
    }
    for (const what of ['status', 'question', 'answer', 'results']) await hear(ben.get(what));
    replies.push(...(await openSocket(server, { type: 'play', credential })).frames);
  }

  await askEverything();
  await session.open(0);
  await rival.answer(0, 1, rivalPick);
  await session.command({ type: 'fix', position: 0, correctAnswers: [...key, rivalPick === 'a' ? 'b' : 'a'] });
  let seq = 0;
  for (const selection of [['a'], ['b'], ['b', 'c'], ['nonsense'], ['a']]) {
    await v1('PUT /api/v1/play/answer', { position: 0, seq: ++seq, selection });
    await v1('PUT /api/v1/play/answer', { position: 1, seq, selection });
    await hear(ben.answer(...selection));
    socket.send({ type: 'answer', position: 0, seq: ++seq, selection });
    await socket.receives({ seq });
    await askEverything();
  }

  async function transcript(): Promise<string[]> {
    await socket.flush();
    return [...replies, ...socket.frames].map((bytes) => bytes.replaceAll(session.pin, 'PIN'));
  }
  const before = await transcript();
  await session.reveal(0);
  await askEverything();
  return { before, after: await transcript() };
}

test("until the reveal a player receives the same bytes, whatever the key, the explanation and the others' answers", async () => {
  stopClock();
  const server = await TestServer.start();
  const one = await record(server, { key: ['a'], explanation: 'Because it is first', rivalPick: 'a' });
  const other = await record(server, { key: ['b', 'c'], explanation: 'Both of these', rivalPick: 'c' });

  expect(one.before).toEqual(other.before);
  expect(one.before.join()).toContain('Question q1?');
  expect(one.before.join()).not.toMatch(/correctAnswers|Because|Rival|Question q2/);
  expect(one.after).not.toEqual(other.after);
  expect(one.after.join()).toContain('correctAnswers');
  expect(one.after.join()).toContain('Because it is first');
  expect(one.after.join()).not.toContain('Question q2');
});
