import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';

const MAX_HELD_BYTES = 512 * 2 ** 10;
const PIECE_BYTES = 64 * 2 ** 10;

/** A file that is read while it is written. What its reader has yet to take waits on disk, so its writer need not. */
export class Spool extends Readable {
  /** The newest bytes, which follow those on disk. */
  private held: Uint8Array[] = [];
  private heldBytes = 0;
  private disk: number | undefined;
  private stored = 0;
  private sent = 0;
  private isWanted = false;
  private isWhole = false;

  constructor(private readonly folder: string) {
    super();
  }

  /** Only when the disk takes nothing. The writer should then wait for the reader. */
  get isFull(): boolean {
    return this.heldBytes > MAX_HELD_BYTES;
  }

  add(bytes: Uint8Array): void {
    if (this.destroyed || bytes.length === 0) return;
    this.held.push(bytes);
    this.heldBytes += bytes.length;
    this.feed();
    if (this.isFull) this.store();
  }

  end(): void {
    this.isWhole = true;
    this.feed();
  }

  override _read(): void {
    this.isWanted = true;
    this.feed();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (this.disk !== undefined) closeSync(this.disk);
    this.held = [];
    done(error);
  }

  private feed(): void {
    if (!this.isWanted || this.destroyed) return;
    const piece = this.nextPiece();
    if (!piece && !this.isWhole) return;
    this.isWanted = false;
    this.push(piece ?? null);
  }

  private nextPiece(): Uint8Array | undefined {
    if (this.disk === undefined || this.sent === this.stored) {
      this.heldBytes -= this.held[0]?.length ?? 0;
      return this.held.shift();
    }
    const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, this.stored - this.sent));
    const length = readSync(this.disk, piece, 0, piece.length, this.sent);
    this.sent += length;
    return piece.subarray(0, length);
  }

  private store(): void {
    try {
      this.disk ??= namelessFile(this.folder);
      const bytes = Buffer.concat(this.held);
      if (writeSync(this.disk, bytes, 0, bytes.length, this.stored) < bytes.length) return;
      this.stored += bytes.length;
      [this.held, this.heldBytes] = [[], 0];
    } catch {
      // A disk that is full or read-only is when an export matters most. The bytes stay held.
    }
  }
}

/** Its room comes back when it is closed, even by a crash. */
function namelessFile(folder: string): number {
  const path = join(folder, `.download-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  rmSync(path);
  return file;
}
