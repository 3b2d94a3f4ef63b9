export { findLanAddress } from './lan-address';
export { startServer, type RunningServer, type ServerOptions } from './server';
