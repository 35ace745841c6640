const HEADER_BYTES = 8;

/**
 * Splits the JVM's output into frames: the lengths of a JSON part and a binary part, then the parts. Returns the
 * function that takes each chunk.
 */
export function frameReader(onFrame: (json: string, bytes: Buffer) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let buffered = 0;
  let needed = HEADER_BYTES;
  return (chunk) => {
    chunks.push(chunk);
    buffered += chunk.length;
    if (buffered < needed) return;
    // Joined only once a frame is whole: a picture comes in hundreds of chunks.
    let rest = Buffer.concat(chunks);
    for (needed = frameLength(rest); rest.length >= needed; needed = frameLength(rest)) {
      const jsonEnd = HEADER_BYTES + rest.readUInt32BE(0);
      onFrame(rest.toString('utf8', HEADER_BYTES, jsonEnd), rest.subarray(jsonEnd, needed));
      rest = rest.subarray(needed);
    }
    chunks = [rest];
    buffered = rest.length;
  };
}

function frameLength(bytes: Buffer): number {
  return HEADER_BYTES + (bytes.length < HEADER_BYTES ? 0 : bytes.readUInt32BE(0) + bytes.readUInt32BE(4));
}
