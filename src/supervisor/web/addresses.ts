import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { WebAddresses } from '../../core/web/commands';

/** The links to a server that listens at this address. */
export function addressesOf({ address, port }: AddressInfo, query: Record<string, string>): WebAddresses {
  const search = new URLSearchParams(query);
  return {
    urls: hostsOf(address).map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/?${search}`),
    isExposed: !address.startsWith('127.') && address !== '::1',
  };
}

/** Where such a server can be reached. The first works on this machine. */
export function hostsOf(address: string): string[] {
  return ['0.0.0.0', '::'].includes(address) ? ['127.0.0.1', ...networkAddresses()] : [address];
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces()).flatMap((addresses = []) =>
    addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  );
}
