/** Runs one statement, in which each `?` stands for a parameter, and gives its rows. */
export type Run = (sql: string, ...parameters: unknown[]) => Promise<Record<string, string>[]>;

/** What a database is used through. Its errors have the database's own `code`. */
export interface Driver {
  /** Begins a transaction, and waits in it until no other room is writing. */
  readonly begin: string;
  /** Lends a connection, which nothing else uses meanwhile. */
  withConnection<T>(use: (run: Run) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
