/** From where an address can be opened: this device alone, its own network, or anywhere. */
export type Reach = 'device' | 'network' | 'world';

/** Names that only a home's or an office's own network knows. */
const PRIVATE_NAME = /^[^.]+$|\.(local|localdomain|lan|home|home\.arpa|internal|fritz\.box)$/;

function reachOfIpv4(first: number, second: number): Reach {
  if (first === 127 || first === 0) return 'device';
  const isPrivate =
    first === 10 ||
    (first === 172 && second >= 16 && second < 32) ||
    (first === 192 && second === 168) ||
    (first === 169 && second === 254) ||
    // Carriers and private tunnels share this range.
    (first === 100 && second >= 64 && second < 128);
  return isPrivate ? 'network' : 'world';
}

function reachOfIpv6(address: string): Reach {
  if (address === '::1' || address === '::') return 'device';
  const mapped = /^::ffff:(\w+):\w+$/.exec(address)?.[1];
  if (mapped) {
    const start = Number.parseInt(mapped, 16);
    return reachOfIpv4(start >> 8, start & 255);
  }
  // Unique local, link-local and site-local addresses.
  return /^(f[cd]..|fe[89a-f].):/.test(address) ? 'network' : 'world';
}

/** Judges by the address alone. A relative link is taken from the page's. */
export function reachOf(href: string, page: string = location.href): Reach {
  // Parsing gives each address one spelling: `0x7f.1` becomes `127.0.0.1`.
  const host = new URL(href, page).hostname.replace(/\.$/, '');
  if (host.startsWith('[')) return reachOfIpv6(host.slice(1, -1));
  const numbers = /^(\d+)\.(\d+)\.\d+\.\d+$/.exec(host);
  if (numbers) return reachOfIpv4(Number(numbers[1]), Number(numbers[2]));
  if (/^$|(^|\.)localhost$/.test(host)) return 'device';
  return PRIVATE_NAME.test(host) ? 'network' : 'world';
}
