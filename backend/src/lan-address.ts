import { networkInterfaces } from 'node:os';

/** Bridges, tunnels and virtual machines, which have private addresses that no phone can reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|flannel|u?tun|tap|wg|zt|ppp|ipsec)|virtual|vmware|vpn|tailscale|zerotier|wireguard/i;
const PHYSICAL = /^(en|eth|wl|wi-?fi)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const SELF_ASSIGNED = /^169\.254\./;

function likelihood(name: string, address: string): number {
  return (VIRTUAL.test(name) ? 0 : 4) + (PRIVATE.test(address) ? 2 : 0) + (PHYSICAL.test(name) ? 1 : 0);
}

/** The IPv4 address at which a phone on the same network is most likely to reach this machine. */
export function findLanAddress(interfaces = networkInterfaces()): string | null {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
      .map(({ address }) => ({ address, score: likelihood(name, address) })),
  );
  return candidates.sort((a, b) => b.score - a.score)[0]?.address ?? null;
}
