import { randomUUID } from 'node:crypto';
import type { PlayerView } from '../../../packages/core/src';
import { answerAll, joinAll, nameOf, type Answered } from './crowd';
import { POINTS, RIGHT_ID, SECONDS, type Host } from './host';
import { Phone } from './phone';

/** The server's clock counts whole milliseconds, at each end of an answer's time. */
const CLOCK_SLACK_MS = 5;

export interface Round {
  /** For each player, from Next until the question came. */
  fanOutMs: number[];
  ackMs: number[];
}

export interface Show {
  phones: Phone[];
  join(count: number): Promise<void>;
  play(position: number, windowMs: number): Promise<Round>;
  /** Resolves to the number of players whose final score is not what their answers earned. */
  end(): Promise<number>;
}

const arrivals = (phones: Phone[]): Promise<number[]> => Promise.all(phones.map((phone) => phone.arrival()));

const roundOf = (askedAt: number, shownAt: number[], answers: Answered[]): Round => ({
  fanOutMs: shownAt.map((at) => at - askedAt),
  ackMs: answers.map(({ sentAt, ackedAt }) => ackedAt - sentAt),
});

export async function floorShow(port: number): Promise<Show> {
  const host = await Phone.open(port);
  const show: Show = {
    phones: [],
    async join(count) {
      this.phones = await joinAll(port, count, (name) => ({ name }), 'joined');
    },
    async play(position, windowMs) {
      const askedAt = performance.now();
      host.send({ type: 'next', position });
      const shownAt = await arrivals(this.phones);
      for (const phone of this.phones) await phone.read('question');
      return roundOf(askedAt, shownAt, await answerAll(this.phones, position, windowMs));
    },
    end() {
      for (const phone of [host, ...this.phones]) phone.close();
      return Promise.resolve(0);
    },
  };
  return show;
}

const pointsAfter = (ms: number): number => POINTS * (1 - Math.max(0, ms) / (2 * SECONDS * 1000));

/** A session with its projector watching. */
export async function ourShow(host: Host, questionCount: number): Promise<Show & { pin: string }> {
  const pin = await host.start(await host.createGame(questionCount));
  const projector = await Phone.open(host.port);
  projector.send({ type: 'host', token: host.token, pin });
  await projector.read('host');
  const earned: number[] = [];
  const misscored = new Set<number>();

  async function views(phones: Phone[], phase: string): Promise<PlayerView[]> {
    await arrivals(phones);
    const seen: PlayerView[] = [];
    for (const phone of phones) seen.push(await phone.read<PlayerView & { type: 'player' }>('player'));
    if (seen.some(({ room }) => room.stage.phase !== phase)) throw new Error(`A phone missed the phase "${phase}".`);
    return seen;
  }

  const show: Show & { pin: string } = {
    pin,
    phones: [],
    async join(count) {
      this.phones = await joinAll(host.port, count, (name) => ({ pin, name, credential: randomUUID() }), 'player');
    },
    async play(position, windowMs) {
      const askedAt = performance.now();
      const opening = host.command(pin, { type: 'next', position: position - 1 });
      const [shownAt] = await Promise.all([arrivals(this.phones), opening]);
      await views(this.phones, 'question');
      const answers = await answerAll(this.phones, position, windowMs);
      await host.command(pin, { type: 'reveal', position });
      const revealed = await views(this.phones, 'reveal');

      // The question opened between Next and its showing, and the answer arrived between its sending and its ack.
      answers.forEach(({ choice, sentAt, ackedAt }, player) => {
        const { outcome, rank } = revealed[player]?.seat ?? {};
        const points = outcome?.points ?? NaN;
        const least = Math.floor(pointsAfter(ackedAt - askedAt + CLOCK_SLACK_MS));
        const most = Math.ceil(pointsAfter(sentAt - (shownAt[player] ?? NaN) - CLOCK_SLACK_MS));
        const fair = choice === RIGHT_ID ? points >= least && points <= most : outcome?.verdict === 'wrong' && !points;
        if (!fair || !rank) misscored.add(player);
        earned[player] = (earned[player] ?? 0) + points;
      });
      return roundOf(askedAt, shownAt, answers);
    },
    async end() {
      await host.command(pin, { type: 'end' });
      const reported = new Map((await host.report(pin)).players.map(({ name, score }) => [name, score]));
      (await views(this.phones, 'ended')).forEach(({ seat }, player) => {
        if (seat.score !== earned[player] || seat.score !== reported.get(nameOf(player))) misscored.add(player);
      });
      for (const phone of [projector, ...this.phones]) phone.close();
      return misscored.size;
    },
  };
  return show;
}
