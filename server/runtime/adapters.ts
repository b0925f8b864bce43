import { BlockList } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

/** One of this machine's addresses on a local network. */
export interface Adapter {
  name: string;
  address: string;
}

/** The ranges that the internet does not route. */
const LOCAL = new BlockList();
for (const [start, bits] of [
  ['10.0.0.0', 8],
  ['100.64.0.0', 10],
  ['172.16.0.0', 12],
  ['192.0.0.0', 24],
  ['192.0.2.0', 24],
  ['192.168.0.0', 16],
] as const)
  LOCAL.addSubnet(start, bits);

const VIRTUAL = /^(br-|docker|tap|tun|utun|veth|virbr|vmnet|wg|zt)|tailscale|virtual|vmware|vpn/i;

/** A machine is the first address only of a network that it makes itself. */
function doubtOf({ name, address }: Adapter): number {
  return (
    Number(VIRTUAL.test(name)) * 4 +
    Number(address.endsWith('.1')) * 2 +
    Number(!address.startsWith('192.168.'))
  );
}

/** The likeliest to be on the shop's wifi comes first. */
export function localAdapters(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, address }) => family === 'IPv4' && LOCAL.check(address))
        .map(({ address }) => ({ name, address })),
    )
    .toSorted((one, other) => doubtOf(one) - doubtOf(other));
}
