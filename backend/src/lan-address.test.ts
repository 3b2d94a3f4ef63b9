import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { findLanAddress } from './lan-address';

const at = (address: string, internal = false): NetworkInterfaceInfo[] => [
  { address, internal, family: 'IPv4', netmask: '', mac: '', cidr: null },
];

test('Wi-Fi wins over Docker, a VPN and a virtual switch', () => {
  const others = { docker0: at('172.17.0.1'), utun3: at('10.8.0.2'), 'vEthernet (WSL)': at('172.20.0.1') };
  expect(findLanAddress({ ...others, wlan0: at('192.168.1.20') })).toBe('192.168.1.20');
});

test('a private address wins over a public one', () => {
  expect(findLanAddress({ eth0: at('203.0.113.5'), eth1: at('10.0.0.5') })).toBe('10.0.0.5');
});

test('loopback and self-assigned addresses are no LAN', () => {
  expect(findLanAddress({ lo: at('127.0.0.1', true), en0: at('169.254.3.4') })).toBeNull();
});
