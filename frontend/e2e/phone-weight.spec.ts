import { button, field, game, heading, question, quickHost, tap } from './support/actions';
import { expect, test } from './support/fixtures';

const [JOIN_BUDGET, GAME_BUDGET] = [150_000, 300_000];

/** Counts every byte that reaches a page, headers and socket frames included. */
async function weigh(page) {
  const scale = { bytes: 0 };
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (scale.bytes += encodedDataLength));
  devtools.on(
    'Network.webSocketFrameReceived',
    ({ response }) => (scale.bytes += Buffer.byteLength(response.payloadData)),
  );
  return scale;
}

test('a cold phone stays within its budgets for the join screen and for a whole game', async ({
  page: host,
  newPhone,
  server,
}) => {
  const questions = Array.from({ length: 10 }, (_, index) =>
    question('multiple', `Question number ${index}?`, ['*Red', '*Green', 'Blue', 'Yellow']),
  );
  const pin = await quickHost(host, game('Colours', ...questions));
  const phone = await newPhone();
  const scale = await weigh(phone);
  // Under a name, as on a LAN, the browser asks for gzip and not for the smaller Brotli.
  await phone.goto(`${server.url.replace('127.0.0.1', 'quiz.test')}/join/${pin}`, { waitUntil: 'networkidle' });
  await field(phone, 'Your name').fill('Ana');
  const forJoining = scale.bytes;

  await button(phone, 'Join').click();
  await expect(heading(phone, 'Please wait')).toBeVisible();
  for (const [index, { text }] of questions.entries()) {
    await button(host, index === 0 ? 'Start the quiz' : 'Next question').click();
    await expect(heading(phone, text)).toBeVisible();
    await tap(phone, 'Red');
    await button(host, 'Reveal now').click();
    await expect(heading(phone, 'Wrong')).toBeVisible();
  }
  await button(host, 'Finish').click();
  await expect(heading(phone, 'Your results')).toBeVisible();

  console.log(
    `A cold phone took ${forJoining} bytes for the join screen, and ${scale.bytes} for a game of ten questions.`,
  );
  expect(forJoining).toBeGreaterThan(50_000);
  expect(forJoining).toBeLessThanOrEqual(JOIN_BUDGET);
  expect(scale.bytes).toBeLessThanOrEqual(GAME_BUDGET);
});
