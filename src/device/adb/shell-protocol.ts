export interface ShellResult {
  stdout: string;
  stderr: string;
  /** Both streams, since tools print errors to either. */
  output: string;
  exitCode: number;
}

const [STDOUT, STDERR, EXIT] = [1, 2, 3];
const HEADER_BYTES = 5;

/** Decodes a complete shell v2 reply. Throws if the exit frame is missing, since the reply was then truncated. */
export function decodeShellReply(bytes: Buffer): ShellResult {
  const out: Buffer[] = [];
  const err: Buffer[] = [];
  for (let at = 0; at + HEADER_BYTES < bytes.length; ) {
    const kind = bytes[at];
    const start = at + HEADER_BYTES;
    at = start + bytes.readUInt32LE(at + 1);
    if (kind === STDOUT) out.push(bytes.subarray(start, at));
    if (kind === STDERR) err.push(bytes.subarray(start, at));
    if (kind === EXIT) {
      const stdout = Buffer.concat(out).toString();
      const stderr = Buffer.concat(err).toString();
      return { stdout, stderr, output: stdout + stderr, exitCode: bytes.readUInt8(start) };
    }
  }
  throw new Error('the reply was cut off');
}
