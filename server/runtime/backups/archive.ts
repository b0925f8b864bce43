import { createHash, type Hash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { Readable, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { ReadableStream as Chunks } from 'node:stream/web';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { Decrypter, Encrypter } from 'age-encryption';
import tar from 'tar-stream';
import { toneSpellings } from '../../../domain/text';
import { UnfitBackup } from './unfit';

// An archive is a .tar.gz.age of a data folder's two files, so `age -d | tar xz` opens it without Sokho.
// All of this is slow and belongs on a worker thread.

const DATABASE = 'sokho.sqlite';
const KEY = 'secret.key';
/** scrypt then takes 128 MB and about a second. age's own 256 MB is much for a shop's PC. */
const WORK_FACTOR = 17;
const PIECE = 256 * 1024;
const MAX_KEY_BYTES = 64 * 1024;

export interface Contents {
  secretKey: string;
  /** The SHA-256 of the database. */
  digest: string;
}

/** Unlike `Readable.toWeb`, this reads no further ahead than it is asked to. */
function pulled(source: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  return Chunks.from(source) as ReadableStream<Uint8Array>;
}

async function* hashed(source: AsyncIterable<Buffer>, hash: Hash): AsyncIterable<Buffer> {
  for await (const chunk of source) {
    hash.update(chunk);
    yield chunk;
  }
}

function isOfTheDisk(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

/** Gives the digest of the database. */
export async function writeArchive(
  database: string,
  secretKey: string,
  passphrase: string,
  target: string,
): Promise<string> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(WORK_FACTOR);
  const { size, mtime } = await stat(database);
  const hash = createHash('sha256');
  const pack = tar.pack();
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: PIECE });
  const encrypted = await encrypter.encrypt(pulled(gzip));
  pack.entry({ name: KEY, mode: 0o600, mtime }, secretKey);
  const entry = pack.entry({ name: DATABASE, mode: 0o600, mtime, size });
  const source = Readable.from(hashed(createReadStream(database, { highWaterMark: PIECE }), hash));
  await Promise.all([
    pipeline(source, entry).then(() => pack.finalize()),
    pipeline(pack, gzip),
    pipeline(encrypted as Chunks, createWriteStream(target, { mode: 0o600, flush: true })),
  ]).finally(() => [source, pack, gzip].forEach((stream) => stream.destroy()));
  return hash.digest('hex');
}

async function* decrypted(file: string, passphrase: string): AsyncIterable<Uint8Array> {
  const decrypter = new Decrypter();
  for (const spelling of toneSpellings(passphrase)) decrypter.addPassphrase(spelling);
  const handle = await open(file);
  try {
    yield* (await decrypter.decrypt(pulled(handle.createReadStream({ highWaterMark: PIECE })))) as Chunks;
  } catch (error) {
    if (isOfTheDisk(error)) throw error;
    throw new UnfitBackup(file, /no identity matched/.test(String(error)) ? 'wrong_passphrase' : 'broken');
  } finally {
    await handle.close();
  }
}

/** Reads it to its last byte, each of which age authenticates. The database goes to the stream that `sink` opens. */
export async function readArchive(file: string, passphrase: string, sink: () => Writable): Promise<Contents> {
  const found: Partial<Contents> = {};
  const extract = tar.extract();
  async function takeEntries(): Promise<void> {
    for await (const entry of extract) {
      const { name, size = 0 } = entry.header;
      const hash = createHash('sha256');
      if (name === KEY && size <= MAX_KEY_BYTES) found.secretKey = await text(entry);
      else if (name !== DATABASE) throw new UnfitBackup(file, 'foreign');
      else found.digest = await pipeline(hashed(entry, hash), sink()).then(() => hash.digest('hex'));
    }
  }
  const reading = pipeline(decrypted(file, passphrase), createGunzip({ chunkSize: PIECE }), extract);
  // Both end before the caller removes a file, which Windows refuses while it is open.
  const outcomes = await Promise.allSettled([reading, takeEntries()]);
  const errors = outcomes.flatMap((outcome): unknown[] => ('reason' in outcome ? [outcome.reason] : []));
  const { secretKey, digest } = found;
  if (errors.length === 0 && secretKey && digest) return { secretKey, digest };
  // What age vouches for, and is yet no such tar file, was encrypted by another program.
  throw (
    errors.find((error) => error instanceof UnfitBackup || isOfTheDisk(error)) ??
    new UnfitBackup(file, 'foreign')
  );
}
