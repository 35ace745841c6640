/** Past this many unread bytes, a writer waits. */
const CAPACITY = 1 << 20;

/** A buffered byte stream from one writer to one reader. */
export class Pipe {
  #chunks: Buffer[] = [];
  #size = 0;
  #ended = false;
  #waiting: (() => void)[] = [];

  static of(...chunks: Uint8Array[]): Pipe {
    const pipe = new Pipe();
    for (const chunk of chunks) void pipe.write(chunk);
    pipe.end();
    return pipe;
  }

  get full(): boolean {
    return this.#size >= CAPACITY && !this.#ended;
  }

  /** Takes the bytes at once, and resolves when there is room for more. Bytes after the end are dropped. */
  async write(data: Uint8Array | string): Promise<void> {
    if (this.#ended || data.length === 0) return;
    const chunk = toBuffer(data);
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    this.#wake();
    while (this.full) await this.#change();
  }

  end(): void {
    this.#ended = true;
    this.#wake();
  }

  /** Whatever has arrived, up to `limit` bytes, or undefined at the end. */
  async next(limit = Number.POSITIVE_INFINITY): Promise<Buffer | undefined> {
    while (this.#size === 0 && !this.#ended) await this.#change();
    const chunk = this.#chunks.shift();
    if (!chunk) return undefined;
    if (chunk.length > limit) this.#chunks.unshift(chunk.subarray(limit));
    const taken = chunk.subarray(0, Math.min(limit, chunk.length));
    this.#size -= taken.length;
    this.#wake();
    return taken;
  }

  /** The next `length` bytes as they arrive, or all that are left when no length is given. */
  async *chunks(length?: number): AsyncGenerator<Buffer> {
    let left = length ?? Number.POSITIVE_INFINITY;
    while (left > 0) {
      const chunk = await this.next(left);
      if (!chunk) break;
      left -= chunk.length;
      yield chunk;
    }
    if (length !== undefined && left > 0) throw new Error(`The stream ended ${left} bytes early`);
  }

  async read(length?: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for await (const chunk of this.chunks(length)) parts.push(chunk);
    return parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
  }

  #change(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}

/** A view of the same memory: pictures are too large to copy. */
export function toBuffer(data: Uint8Array | string): Buffer {
  return typeof data === 'string' ? Buffer.from(data) : Buffer.from(data.buffer, data.byteOffset, data.length);
}

/** Little-endian 32-bit numbers, of which adb's and screencap's headers are made. */
export function uint32s(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [index, value] of values.entries()) bytes.writeUInt32LE(value >>> 0, index * 4);
  return bytes;
}
