import { expect } from 'vitest';
import { bundledCommand } from '../../../cli/src/testing/bigbrain';
import { databaseUrlFor } from './test-database';
import { eventually, Reachable } from './test-server';

type Command = ReturnType<typeof bundledCommand>;

interface Setting {
  dataDir: string;
  databaseUrl?: string;
  /** How far its wall clock is from the truth. */
  skewMs?: number;
}

/** The shipped command as a process of its own, which can be killed or frozen. */
class ServerProcess extends Reachable {
  port = 0;
  running!: ReturnType<Command['start']>;

  constructor(
    private readonly command: Command,
    private readonly setting: Setting,
  ) {
    super();
  }

  async start(): Promise<this> {
    const { dataDir, databaseUrl = databaseUrlFor(dataDir), skewMs = 0 } = this.setting;
    const skew = encodeURIComponent(`const { now } = Date; Date.now = () => now() + ${skewMs};`);
    const args = ['serve', '--data', dataDir, ...(databaseUrl ? ['--database-url', databaseUrl] : [])];
    this.running = this.command.start(args, { env: { NODE_OPTIONS: `--import=data:text/javascript,${skew}` } });
    const { output } = this.running;
    const address = /http:\/\/[^:\s]+:(\d+)\D/;
    await eventually(() => expect(output.stdout, output.stderr).toMatch(address));
    this.port = Number(address.exec(output.stdout)?.[1]);
    return this;
  }

  signal(name: NodeJS.Signals): void {
    this.running.child.kill(name);
  }

  async kill(): Promise<void> {
    await this.running.stop('SIGKILL');
  }
}

/** Call it once, at the top of a test file. */
export function serverProcesses() {
  const command = bundledCommand();
  return { command, start: (setting: Setting) => new ServerProcess(command, setting).start() };
}
