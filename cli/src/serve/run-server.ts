import { networkInterfaces } from 'node:os';
import { startServer } from '@bigbrain/backend';
import { explainDatabaseFailure, prepareDataFolder } from '../data-folder';
import { shippedFolder, VERSION } from '../installation';
import { allInterfaces } from './addresses';
import { explainListenFailure } from './listen-failure';
import { stopSignal } from './stop-signal';
import { welcome } from './welcome';

export interface ServeFlags {
  port: number;
  host?: string;
  data: string;
  publicUrl?: string;
}

/** Serves until the process is asked to stop. */
export async function runServer(flags: ServeFlags): Promise<void> {
  const { port, host = allInterfaces(networkInterfaces()), data: dataDir, publicUrl } = flags;
  const settings = { port, host, dataDir, publicUrl, version: VERSION };
  const stopped = stopSignal();
  prepareDataFolder(dataDir);

  const server = await startServer({
    ...settings,
    appDir: shippedFolder('app'),
    docsAssetsDir: shippedFolder('docs-assets'),
  }).catch((error: unknown) => {
    throw explainDatabaseFailure(error, dataDir) ?? explainListenFailure(error, host, port);
  });
  console.log(welcome({ ...settings, port: server.port, lanAddress: server.lanAddress }));

  await stopped;
  await server.close();
}
