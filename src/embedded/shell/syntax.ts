/** A piece of a word. What is not quoted is split at spaces after expansion, and may be a pattern. */
export type WordPart = { quoted: boolean } & ({ text: string } | { variable: string } | { script: Command });
export type Word = WordPart[];

export interface Redirection {
  descriptor: number;
  operator: '>' | '>>' | '>&' | '<';
  target: Word;
}

export type Command =
  | { kind: 'simple'; assignments: { name: string; value: Word }[]; words: Word[] }
  | { kind: 'redirected'; body: Command; redirections: Redirection[] }
  | { kind: 'sequence'; commands: Command[] }
  | { kind: '|' | '&&' | '||'; left: Command; right: Command }
  | { kind: 'not' | 'subshell' | 'background'; body: Command }
  | { kind: 'if'; condition: Command; body: Command; otherwise?: Command }
  | { kind: 'while' | 'until'; condition: Command; body: Command }
  | { kind: 'for'; name: string; words: Word[]; body: Command };
