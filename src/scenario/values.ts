import { z } from 'zod';
import { androidTimeZone } from '../common/time-zone.ts';
import { refineMessage } from '../yaml/check.ts';
import { LIMITS } from './limits.ts';

/** An editor reads `id: 1` as a number, where we keep the text. */
export const anyScalar = z.string().meta({ type: ['string', 'number', 'boolean'] });

/** Accents and voicing marks that were saved apart from their letters are joined; other characters stay as they are. */
export const textValue = anyScalar
  .max(LIMITS.characters)
  .overwrite((written) => written.trim().replace(/\P{M}[\u0300-\u036F\u3099\u309A]+/gu, (letter) => letter.normalize()))
  .refine(
    (written) => written !== '',
    refineMessage({ en: 'it is empty. Fill it in.', ja: '空です。内容を書いてください。' }),
  )
  .meta({ type: ['string', 'number', 'boolean'] });

export const oneOrSeveral = z.union([textValue.transform((one) => [one]), z.array(textValue)]);

export const seconds = z.number().min(0).max(LIMITS.seconds);

export const packageName = z
  .string()
  .trim()
  .refine(
    (name) => /^[A-Za-z]\w*(?:\.[A-Za-z]\w*)+$/.test(name),
    refineMessage({
      en: 'this is not a package name. Give the application id, such as com.example.app.',
      ja: 'パッケージ名ではありません。com.example.app のようなアプリケーション ID を指定してください。',
    }),
  );

export const variableName = z.string().refine(
  (name) => /^[A-Za-z_]\w*$/.test(name) && name !== '__proto__',
  refineMessage({
    en: "a variable's name is ASCII letters, digits and _, and does not begin with a digit. Rename it.",
    ja: '変数名に使えるのは半角の英数字と _ で、数字からは始められません。名前を変えてください。',
  }),
);

/** Year first, which is never ambiguous. */
export const date = z
  .string()
  .overwrite((written) =>
    written
      .normalize('NFKC')
      .replace(
        /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/,
        (_, year: string, month: string, day: string) => `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`,
      ),
  )
  .refine(
    (written) => z.regexes.date.test(written),
    refineMessage({
      en: 'this is not a date. Write it as YYYY-MM-DD.',
      ja: '日付として読めません。YYYY-MM-DD の形で書いてください。',
    }),
  );

export const locale = z
  .string()
  .overwrite((written) => written.replaceAll('_', '-'))
  .refine(
    (written) => /^[a-z]{2,3}(?:-[A-Za-z\d]{2,8})*$/.test(written),
    refineMessage({
      en: 'this is not a locale. Give one such as ja-JP.',
      ja: 'ロケールではありません。ja-JP のように指定してください。',
    }),
  );

/** An abbreviation is refused, since several zones go by each. */
export const timeZone = z
  .string()
  .refine(
    (name) => /\/|^(?:UTC|GMT)$/.test(name) && androidTimeZone(name) !== undefined,
    refineMessage({
      en: 'this is not a time zone. Give one such as Asia/Tokyo.',
      ja: 'タイムゾーンではありません。Asia/Tokyo のように指定してください。',
    }),
  )
  .overwrite((name) => androidTimeZone(name) ?? name);
