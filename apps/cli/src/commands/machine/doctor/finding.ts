export interface Finding {
  /** A `problem` stops studies; a `note` limits them. */
  status: 'ok' | 'note' | 'problem';
  found: string;
  fix?: string;
  /** The same as numbers and names, for `--json`. */
  facts?: object;
}
