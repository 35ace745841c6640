/** A piece of a word. What is not quoted is split at spaces after expansion, and may be a pattern. */
export type WordPart = { quoted: boolean } & ({ text: string } | { variable: string } | { script: ShellNode });
export type Word = WordPart[];

export interface Redirection {
  descriptor: number;
  operator: '>' | '>>' | '>&' | '<';
  target: Word;
}

export type ShellNode =
  | { kind: 'simple'; assignments: { name: string; value: Word }[]; words: Word[] }
  | { kind: 'redirected'; body: ShellNode; redirections: Redirection[] }
  | { kind: 'sequence'; commands: ShellNode[] }
  | { kind: '|' | '&&' | '||'; left: ShellNode; right: ShellNode }
  | { kind: 'not' | 'subshell' | 'background'; body: ShellNode }
  | { kind: 'if'; condition: ShellNode; body: ShellNode; otherwise?: ShellNode }
  | { kind: 'while' | 'until'; condition: ShellNode; body: ShellNode }
  | { kind: 'for'; name: string; words: Word[]; body: ShellNode };
