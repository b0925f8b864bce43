import { sql } from 'kysely';
import type { Db } from '../db/types';
import { Refusal } from '../messages/refusals';

/** What a refusal leaves behind is undone, and the transaction goes on. */
export async function orRefusal<Result>(db: Db, work: () => Promise<Result>): Promise<Result | Refusal> {
  await sql`savepoint attempt`.execute(db);
  const outcome = await work().catch(async (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint attempt`.execute(db);
    return error;
  });
  await sql`release savepoint attempt`.execute(db);
  return outcome;
}

/** Gives what `work` would give, and keeps nothing that it wrote. */
export async function rehearse<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  await sql`savepoint rehearsal`.execute(db);
  const result = await work();
  await sql`rollback to savepoint rehearsal`.execute(db);
  return result;
}
