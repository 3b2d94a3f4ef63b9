import { expect, test } from 'vitest';
import { newSession } from '../../testing/people';
import { arranged, game, ordering, question, written } from '../../testing/sample-games';
import { ok, refusal, stopClock, TestServer } from '../../testing/test-server';
import { openSocket } from '../../testing/test-socket';

async function classroom(questions, options = {}) {
  const clock = stopClock();
  const server = await TestServer.start();
  const session = await newSession(server, { ...game(questions), options });
  const players = [await session.join('Ana'), await session.join('Ben'), await session.join('Cai')];
  /** Opens a question, has the players answer it in turn, and returns the host's reveal. */
  async function play(position, answers) {
    const { stage } = await session.open(position);
    for (const [index, answer] of answers.entries()) {
      const selection = stage.question.type === 'order' ? arranged(stage.question, answer) : [answer].flat();
      await ok(players[index].answer(position, 1, ...selection));
    }
    return (await session.reveal(position)).stage;
  }
  const scores = async () => Promise.all(players.map(async (player) => (await player.view()).seat.score));
  return { clock, server, session, players, play, scores };
}

test('a game with every type gives exact scores, the same after a restart', async () => {
  const { server, session, players, play } = await classroom([
    written('title', 'slide', [], { untimed: true, body: 'Round one' }),
    question('single', { points: 1 }),
    question('multiple', { type: 'multiple', correctAnswers: ['a', 'b'], points: 2 }),
    question('judgement', { type: 'judgement', answers: question('').answers.slice(0, 2), points: 4 }),
    written('typed', 'typed', ['São Paulo'], { ignoreAccents: true, allowSlip: true, points: 8 }),
    written('number', 'number', ['0.3'], { tolerance: 0.1, unit: 'm', points: 16 }),
    written('nearest', 'number', ['100'], { nearest: true, tolerance: 50, points: 32 }),
    question('poll', { type: 'poll', correctAnswers: [] }),
    written('cloud', 'cloud', []),
    { ...ordering('order', ['c', 'a', 'b']), points: 64 },
  ]);
  const [ana] = players;
  expect((await session.open(0)).stage).toMatchObject({ deadline: null, question: { body: 'Round one' } });
  expect(await refusal(ana.answer(0, 1, 'hello'))).toBe('400 bad-selection');
  await play(1, ['a', 'b', 'a']);
  await play(2, [['b', 'a'], 'a']);
  await play(3, ['a', 'a', 'b']);
  expect((await play(4, ['sao paulo', 'SAOPAOLO', 'Rio'])).stats).toMatchObject({ answered: 3, right: 2 });
  const { bins } = (await play(5, ['0,4', '0.2', '0.41'])).stats;
  expect(bins[4]).toMatchObject({ from: 0.3 });
  expect(await play(6, ['103', '97', '96'])).toMatchObject({ question: { tolerance: 3 }, stats: { right: 2 } });
  expect((await play(7, ['b', 'b'])).stats).toMatchObject({ votes: [0, 2, 0], unscored: true });
  expect((await play(8, ['Fun', ' fun', 'Fun'])).stats.entries).toMatchObject([{ text: 'Fun', count: 3 }]);
  expect((await ana.view()).seat).toMatchObject({ streak: 6, outcome: { verdict: 'noted', points: 0 } });
  await play(9, ['cab', 'cba', 'cab']);
  await session.end();

  const report = await session.report();
  expect(report.players).toMatchObject([
    { name: 'Ana', score: 127, marks: 'srrrrrrnnr' },
    { name: 'Cai', score: 65, marks: 'sruwwwwsnr' },
    { name: 'Ben', score: 60, marks: 'swwrrrrnnw' },
  ]);
  await server.restart();
  expect(await session.report()).toEqual(report);
  expect((await ana.results()).questions.map(({ points }) => points)).toEqual([0, 1, 2, 4, 8, 16, 32, 0, 0, 64]);
  const { sessions } = await ok(session.host.call(`GET /api/v1/games/${session.gameId}/sessions`));
  expect(sessions).toMatchObject([{ averageScore: 84, percentRight: (100 * 13) / 21 }]);
});

test('the host accepts a spelling, and hides or shows entries without a word to the phones', async () => {
  const { server, session, players, play, scores } = await classroom([written('q', 'typed', ['Moby Dick'])]);
  const entries = (view) => view.stats.entries.map(({ text, right, hidden }) => [text, right, hidden]);
  expect(entries(await play(0, ['Moby Dick', 'The Whale', 'sh1t']))).toEqual([
    ['Moby Dick', true, false],
    ['The Whale', false, false],
    ['sh1t', false, true],
  ]);
  const phone = await openSocket(server, { type: 'play', credential: players[0].credential });
  await session.command({ type: 'hide', position: 0, text: 'the whale', hidden: true });
  await session.command({ type: 'hide', position: 0, text: 'SH1T', hidden: false });
  await phone.flush();
  expect(phone.all('player')).toHaveLength(1);

  const accept = { type: 'accept', position: 0, text: 'The Whale' };
  const { version, stage } = await session.command(accept);
  expect(stage.question.correctAnswers).toEqual(['Moby Dick', 'The Whale']);
  expect((await session.command({ ...accept, text: 'the whale' })).version).toBe(version);
  expect(await scores()).toEqual([1000, 1000, 0]);
  await server.restart();
  expect(entries((await session.report()).questions[0]).slice(1)).toEqual([
    ['The Whale', true, true],
    ['sh1t', false, false],
  ]);
});

test('a key may hold fifty long answers in any script, and no more', async () => {
  const { session } = await classroom([written('q', 'typed', ['Danube'])]);
  await session.open(0);
  const correctAnswers = Array.from({ length: 50 }, (_, at) => `${at}`.padEnd(100, '河'));
  await session.command({ type: 'fix', position: 0, correctAnswers });
  expect(await refusal(session.tryCommand({ type: 'accept', position: 0, text: 'Donau' }))).toBe('413 too-large');
});

test('the nearest is found again after a removal or a fix, and stays so through later questions', async () => {
  const questions = [written('q1', 'number', ['10'], { nearest: true }), written('q2', 'number', ['5'])];
  const { session, players, play } = await classroom(questions);
  const points = async () => (await session.report()).players.map(({ name, score }) => `${name} ${score}`);
  await play(0, ['11', '13', '20']);
  await play(1, ['0', '0', '7']);
  expect((await session.report()).players.map(({ marks }) => marks)).toEqual(['rw', 'ww', 'ww']);
  await session.command({ type: 'remove', seatId: 1 });
  expect(await points()).toEqual(['Ben 1000', 'Cai 0']);
  await session.command({ type: 'fix', position: 0, correctAnswers: ['19,5'] });
  await session.command({ type: 'fix', position: 1, tolerance: 2 });
  expect(await points()).toEqual(['Cai 2000', 'Ben 0']);
  expect((await players[2].view()).room.stage.question).toMatchObject({ tolerance: 2 });
});

test('another arrangement of the same items is another answer, and another key', async () => {
  const { session, players, scores } = await classroom([ordering('q')]);
  const asked = (await session.open(0)).stage.question;
  await ok(players[0].answer(0, 1, ...arranged(asked, 'cba')));
  expect(await refusal(players[0].answer(0, 1, ...arranged(asked, 'abc')))).toBe('409 stale-answer');
  expect(await refusal(players[1].answer(0, 1, ...arranged(asked, 'ab')))).toBe('400 bad-selection');
  await session.reveal(0);
  await session.command({ type: 'fix', position: 0, correctAnswers: arranged(asked, 'cba') });
  expect(await scores()).toEqual([1000, 0, 0]);
  const { results } = await ok(session.host.call(`GET /admin/session/${session.pin}/status`));
  expect(results.questions).toMatchObject([{ answers: asked.answers, correctAnswers: arranged(asked, 'cba') }]);
});

test('an untimed question outlasts its duration and a restart, and gives full points on both APIs', async () => {
  const { clock, server, session, players } = await classroom([question('q1', { untimed: true }), question('q2')]);
  const dev = await session.joinClassic('Dev');
  const { version } = await session.open(0);
  expect((await session.command({ type: 'extend', position: 0, deadline: 0, seconds: 30 })).version).toBe(version);
  clock.advance(5_000_000);
  await server.restart();
  expect(await refusal(dev.get('answer'))).toBe('400 Answers are not available yet');
  await Promise.all([ok(players[0].answer(0, 1, 'a')), ok(dev.answer('a'))]);
  await session.reveal(0);
  expect(await refusal(players[1].answer(0, 1, 'a'))).toBe('409 too-late');
  await session.end();
  const [mark] = (await players[0].results()).questions;
  expect(mark.points).toBe(1000);
  expect(mark.elapsedMs).toBeGreaterThan(4_900_000);
  expect(await ok(dev.get('results'))).toMatchObject([{ correct: true }, { correct: false }]);
  expect((await ok(session.host.call('GET /api/v1/games'))).games).toMatchObject([{ totalSeconds: 600 }]);
});

test('a rude word is hidden even when it is one slip from the key', async () => {
  const { play } = await classroom([written('q', 'typed', ['ship'], { allowSlip: true })]);
  expect((await play(0, ['ship', 'shit', 'shup'])).stats.entries).toMatchObject([
    { text: 'ship', right: true, hidden: false },
    { text: 'shit', right: true, hidden: true },
    { text: 'shup', right: true, hidden: false },
  ]);
});

test('when the nearest player is removed, the phones hear who wins now, though no rank shows', async () => {
  const nearest = written('q1', 'number', ['100'], { nearest: true });
  const { server, session, players, play } = await classroom([nearest, question('q2')], { hideStandings: true });
  const { credential } = players[2];
  const phone = await openSocket(server, { type: 'play', credential });
  const afterRemoving = async (seatId) => {
    await session.command({ type: 'remove', seatId });
    await phone.flush();
    return phone.all('player').at(-1);
  };
  await play(0, ['101', '102', '103']);
  expect((await afterRemoving(1)).room.stage.question.tolerance).toBe(2);
  await session.open(1);
  expect((await afterRemoving(2)).seat).toMatchObject({ score: 1000, streak: 1 });
});

test('the host sees entries while a cloud is open, and one hidden then is never shown', async () => {
  const { session, players } = await classroom([written('cloud', 'cloud', [])]);
  const soFar = async () => (await ok(session.host.call(`GET /api/v1/sessions/${session.pin}/entries`))).entries;
  expect(await soFar()).toEqual([]);
  await session.open(0);
  await ok(players[0].answer(0, 1, 'Dull'));
  expect(await soFar()).toMatchObject([{ text: 'Dull', count: 1, hidden: false }]);
  await session.command({ type: 'hide', position: 0, text: 'Dull', hidden: true });
  await ok(players[1].answer(0, 1, 'dull'));
  expect((await session.reveal(0)).stage.stats.entries).toMatchObject([{ count: 2, hidden: true }]);
});
