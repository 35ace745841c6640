import type { Size } from '../../common/geometry.ts';
import type { Picture } from '../../image/picture.ts';
import type { JvmConnection, Reply } from './connection.ts';

/** The reply's bytes hold each row once, and `counts` says how many times it stands. */
type Rows = Size & { serial: number; counts: number[] };

function pictureOf({ value: { width, height, counts }, bytes }: Reply<Rows>): Picture {
  const length = width * 4;
  const data = Buffer.allocUnsafe(length * height);
  let filled = 0;
  for (const [index, count] of counts.entries()) {
    data.fill(bytes.subarray(index * length, (index + 1) * length), filled, filled + count * length);
    filled += count * length;
  }
  return { width, height, data };
}

/** A screen that has not changed is not sent again. */
export function screenshots(connection: JvmConnection): () => Promise<Picture> {
  let latest: { serial: number; picture: Picture } | undefined;
  return async () => {
    const known = latest;
    const reply = await connection.request<Rows>('screenshot', { known: known?.serial });
    const { serial } = reply.value;
    latest = known?.serial === serial ? known : { serial, picture: pictureOf(reply) };
    return latest.picture;
  };
}
