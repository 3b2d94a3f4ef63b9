import { isIPv6 } from 'node:net';

type Interfaces = Record<string, { family: string }[] | undefined>;

/** `localhost` often means `::1` first, and `::` takes IPv4 too; but it cannot be bound where IPv6 is turned off. */
export function allInterfaces(interfaces: Interfaces): string {
  const hasIPv6 = Object.values(interfaces).some((addresses) => addresses?.some(({ family }) => family === 'IPv6'));
  return hasIPv6 ? '::' : '0.0.0.0';
}

export const isWildcard = (host: string): boolean => host === '::' || host === '0.0.0.0';

export const isLoopback = (host: string): boolean => /^(localhost|::1|127(\.\d+){3})$/i.test(host);

export const webAddress = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
