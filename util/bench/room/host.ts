import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Command, Game, HostView, Report, SignIn, StoredGame } from '../../../packages/core/src';

export const ANSWER_IDS = ['k3', 'x9', 'm2', 'p7'];
export const RIGHT_ID = 'x9';
export const POINTS = 1000;
export const SECONDS = 60;

const RIVERS = ['The Rhine', 'The Danube', 'The Elbe', 'The Vistula'];

const quiz = (questionCount: number): Game => ({
  format: 'bigbrain/1',
  name: 'Rivers of Europe',
  questions: Array.from({ length: questionCount }, (_, position) => ({
    id: `q${position}`,
    type: 'single',
    text: 'Which river flows through Vienna, Bratislava, Budapest and Belgrade?',
    duration: SECONDS,
    points: POINTS,
    answers: ANSWER_IDS.map((id, at) => ({ id, text: RIVERS[at] ?? id })),
    correctAnswers: [RIGHT_ID],
  })),
});

const agent = new Agent({ keepAlive: true, timeout: 60_000 });

/** `route` is a method and a path. Resolves to the body of a good reply. */
export function send(port: number, route: string, body?: object, token?: string, via = agent): Promise<string> {
  const [method, path] = route.split(' ');
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method, path, headers, agent: via }, (reply) => {
      text(reply).then(
        (content) => (reply.statusCode === 200 ? resolve(content) : reject(new Error(`${route}: ${content}`))),
        reject,
      );
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

export class Host {
  private constructor(
    readonly port: number,
    readonly token: string,
  ) {}

  static async register(port: number): Promise<Host> {
    const account = { email: `${randomUUID()}@example.com`, password: randomUUID(), name: 'Host' };
    return new Host(port, (JSON.parse(await send(port, 'POST /api/v1/auth/register', account)) as SignIn).token);
  }

  async createGame(questionCount: number): Promise<number> {
    return (await this.call<StoredGame>('POST', '/games', quiz(questionCount))).id;
  }

  async start(gameId: number): Promise<string> {
    return (await this.call<{ pin: string }>('POST', `/games/${gameId}/sessions`)).pin;
  }

  command(pin: string, command: Command): Promise<HostView> {
    return this.call('POST', `/sessions/${pin}/commands`, command);
  }

  report(pin: string): Promise<Report> {
    return this.call('GET', `/sessions/${pin}/report`);
  }

  send(method: string, path: string, body?: object): Promise<string> {
    return send(this.port, `${method} /api/v1${path}`, body, this.token);
  }

  private async call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    return JSON.parse(await this.send(method, path, body)) as Reply;
  }
}
