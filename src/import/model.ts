import type { Problem } from '../common/errors.ts';
import type { Locale, Message } from '../common/message.ts';
import type { WrittenAction, WrittenScenario } from '../scenario/schema.ts';

/** Where something is written in the source. */
export interface Origin {
  /** From the project's root, with forward slashes: a `SourceFile`'s name. */
  file: string;
  /** In a workbook. */
  sheet?: string;
  /** The line, or the row of a sheet, from 1. */
  line: number;
}

interface StepBase {
  at: Origin;
  /** Written above the step as a comment. It may have several lines. */
  comment?: string;
}

/** Keys of a step, as a scenario file names them. */
export type StepOptions = Pick<WrittenAction, 'wait' | 'timeout' | 'optional' | 'strict' | 'mask' | 'verify' | 'live'>;

/** A sentence is in the scenario's own syntax, where `(name)` is a variable. Pass the source's words through `asText`. */
export type ImportedStep = StepBase &
  (
    | { kind: 'do' | 'then'; sentence: string; options?: StepOptions }
    | { kind: 'wait'; seconds: number }
    | { kind: 'if'; sentence: string; options?: StepOptions; steps: ImportedStep[]; otherwise?: ImportedStep[] }
    | { kind: 'repeat' | 'retry'; times: number; while?: string; steps: ImportedStep[] }
    | { kind: 'include'; flow: ImportedFlow; with?: Record<string, string> }
    /** What could not be carried over. `text` is the source's own, untouched. It leaves the scenario undecided. */
    | { kind: 'todo'; text: string; reason: Message }
  );

/** A variable with no value is a secret, or in a flow one that must be given. */
export type Variables = Record<string, string | null>;

/** Steps that several cases share. It is written once for each `at.file` and `id`, into `flows/`. None may lead back to itself. */
export interface ImportedFlow {
  at: Origin;
  /** Only where one source file gives several flows. */
  id?: string;
  comment?: string;
  match?: WrittenScenario['match'];
  variables?: Variables;
  steps: ImportedStep[];
}

/**
 * One scenario file. The writer adds a `todo` to a case that checks nothing, and turns into one any step that would
 * be an error in `dothen lint`.
 */
export interface ImportedCase {
  at: Origin;
  /** The source's own id. It becomes `req_id` and names the file, which the name does otherwise. */
  id?: string;
  /** More ids for `req_id`. */
  requirements?: string[];
  name: string;
  /** The package, if the source names one. `--app` and `--apk` win over it. */
  app?: string;
  tags?: string[];
  /** Written at the top of the file as a comment: a description, remarks. It may have several lines. */
  comment?: string;
  variables?: Variables;
  /** A data table. Every row has the same keys. */
  examples?: Record<string, string>[];
  match?: WrittenScenario['match'];
  permissions?: WrittenScenario['permissions'];
  config?: Omit<NonNullable<WrittenScenario['config']>, 'clock'>;
  /** Preconditions or a background, in a section before the steps. */
  setup?: ImportedStep[];
  steps: ImportedStep[];
}

export interface Imported {
  cases: ImportedCase[];
  /** What the person should know, such as a sheet or a file that was skipped, and why. */
  notes?: Problem[];
  /** Other files run it, so it is written only as a flow of their cases. */
  isShared?: boolean;
}

export interface SourceFile {
  /** Absolute. */
  path: string;
  /** From the project's root, with forward slashes. For messages and origins. */
  name: string;
  /** A folder or a glob found it, so if it holds no tests that is a note, and no error. */
  wasFound: boolean;
}

export interface ReadContext {
  root: string;
  /** Every file of this import that has the same reader. It is one array for them all. */
  files: readonly SourceFile[];
  /** For sentences that a reader makes up. */
  language: Locale;
  /** From `--column`: what the column under a heading holds. */
  columns: Readonly<Record<string, string>>;
}

/** Throws an `InputError` for a file that it cannot read. The other files are imported all the same. */
export type Reader = (file: SourceFile, context: ReadContext) => Promise<Imported>;
