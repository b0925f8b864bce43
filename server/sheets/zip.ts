import { crc32, createInflateRaw } from 'node:zlib';
import { sumBy } from '../../domain/arithmetic';
import { LIMITS } from '../../domain/limits';
import { UnreadableFile } from './table';

// Unlike fflate's readers, this stops at a part's declared size and checks its checksum.

export interface ZipPart {
  size: number;
  chunks(): AsyncIterable<Buffer>;
}

const IN_ZIP64_RECORD = 0xffffffff;
const CHUNK_BYTES = 64 * 1024;

function directoryStart(zip: Buffer): number {
  const start = zip.readUInt32LE(zip.lastIndexOf('PK\x05\x06', undefined, 'latin1') + 16);
  if (start !== IN_ZIP64_RECORD) return start;
  return Number(zip.readBigUInt64LE(zip.lastIndexOf('PK\x06\x06', undefined, 'latin1') + 48));
}

/** Some programs put even small sizes and offsets in the Zip64 extra field. */
function widened(extra: Buffer, numbers: number[]): number[] {
  if (!numbers.includes(IN_ZIP64_RECORD)) return numbers;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return numbers.map((value) =>
    value === IN_ZIP64_RECORD ? Number(extra.readBigUInt64LE((at += 8))) : value,
  );
}

function partAt(zip: Buffer, entry: Buffer, extra: Buffer): ZipPart {
  if (entry.readUInt16LE(8) & 1) throw new UnreadableFile('file_is_protected');
  const declared = [24, 20, 42].map((offset) => entry.readUInt32LE(offset));
  const [size = 0, packedSize = 0, header = 0] = widened(extra, declared);

  async function* chunks(): AsyncIterable<Buffer> {
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(start, start + packedSize);
    const isStored = entry.readUInt16LE(10) === 0;
    let [length, checksum] = [0, 0];
    for await (const chunk of isStored
      ? [packed]
      : createInflateRaw({ chunkSize: CHUNK_BYTES }).end(packed)) {
      length += chunk.length;
      if (length > size) throw new UnreadableFile('file_is_damaged');
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.readUInt32LE(16)) throw new UnreadableFile('file_is_damaged');
  }
  return { size, chunks };
}

/** The parts by their lower-case paths. Nothing is unpacked yet. */
export function openZip(zip: Buffer): Map<string, ZipPart> {
  const parts = new Map<string, ZipPart>();
  let entry = zip.subarray(directoryStart(zip));
  while (entry.toString('latin1', 0, 4) === 'PK\x01\x02') {
    const nameEnd = 46 + entry.readUInt16LE(28);
    const extraEnd = nameEnd + entry.readUInt16LE(30);
    const path = entry.toString('utf8', 46, nameEnd).replaceAll('\\', '/').toLowerCase();
    parts.set(path, partAt(zip, entry, entry.subarray(nameEnd, extraEnd)));
    entry = entry.subarray(extraEnd + entry.readUInt16LE(32));
  }
  if (parts.size === 0) throw new UnreadableFile('file_is_damaged');
  if (sumBy([...parts.values()], (part) => part.size) > LIMITS.unpackedBytes)
    throw new UnreadableFile('file_unpacks_too_large');
  return parts;
}
