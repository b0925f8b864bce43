import { createHash } from 'node:crypto';
import type { QueryResult } from 'kysely';
import pg from 'pg';
import { connect, type Execute } from './connection';
import { POSTGRES } from './postgres-dialect';
import type { Db } from './types';

const CONNECT_TIMEOUT_MS = 10_000;
const POOL_SIZE = 10;
/** Longer than the gap between a quiet shop's sales, since a new connection has to plan everything again. */
const IDLE_MS = 300_000;
/** A plan takes some 100 kB of the database server's memory. The next connection may choose others. */
const MAX_PLANS = 300;
const LIFETIME_SECONDS = 3_600;
/** A plan that scans a small table must not outlast the table's growth. */
const USES_OF_A_PLAN = 300;
/** So that a long run of writes still lets other requests through. */
const MAX_AHEAD = 20;

const NO_ROWS: QueryResult<never> = { rows: [] };

export function openPool(connectionString: string): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: IDLE_MS,
    maxLifetimeSeconds: LIFETIME_SECONDS,
    keepAlive: true,
    pipeline: true,
  });
  // A lost connection fails the query that needs it and is replaced; unheard, it would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

interface Plans {
  /** By statement. */
  names: Map<string, string>;
  uses: number;
}

const kept = new WeakMap<pg.PoolClient, Plans>();

function plansOf(client: pg.PoolClient): Plans {
  const plans = kept.get(client) ?? { names: new Map(), uses: 0 };
  kept.set(client, plans);
  if (++plans.uses % USES_OF_A_PLAN === 0) client.query('discard plans').catch(() => undefined);
  return plans;
}

/** By its text, so that behind a pooler no name can mean another process's statement. */
function planName({ names }: Plans, sql: string): string | undefined {
  if (!names.has(sql) && names.size < MAX_PLANS)
    names.set(sql, createHash('sha256').update(sql).digest('base64url'));
  return names.get(sql);
}

type Send = (...statement: Parameters<Execute>) => Promise<pg.QueryResult>;

/** A connection on which a statement failed is not used again, since its plans may be out of date. */
async function onConnection<Result>(pool: pg.Pool, work: (send: Send) => Promise<Result>): Promise<Result> {
  const client = await pool.connect();
  const plans = plansOf(client);
  const { stream } = client.connection;
  let [hasFailed, hasEnded] = [false, false];
  try {
    return await work(async (text, parameters, manner) => {
      if (hasEnded) throw new Error('The transaction has ended');
      // All that is sent before the next wait goes in one packet.
      stream.cork();
      process.nextTick(() => stream.uncork());
      const name = manner && planName(plans, text);
      try {
        return await client.query(name ? { text, name } : text, [...parameters]);
      } catch (error) {
        hasFailed = true;
        throw error;
      }
    });
  } finally {
    hasEnded = true;
    client.release(hasFailed);
  }
}

function resultOf({ rows = [], rowCount }: pg.QueryResult): QueryResult<unknown> {
  return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
}

/** Each statement takes any free connection. */
export function readerOf(pool: pg.Pool): Db {
  return connect(POSTGRES, (...statement) => onConnection(pool, (send) => send(...statement)).then(resultOf));
}

export function transact<Result>(
  pool: pg.Pool,
  begin: string,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  return onConnection(pool, async (send) => {
    let failure: unknown;
    let ahead = 0;
    const sendAhead: Send = (...statement) => send(...statement).catch((error) => (failure ??= error));

    /** What went ahead has been answered by then, and its failure is the cause of any other. */
    async function sendAndWait(...statement: Parameters<Execute>): Promise<pg.QueryResult> {
      ahead = 0;
      const result = await send(...statement).catch((error) => Promise.reject(failure ?? error));
      if (failure) throw failure;
      return result;
    }

    // Nothing is written until the transaction is known to have begun.
    let beginning: Promise<unknown> | undefined = sendAhead(begin, []).then(() => (beginning = undefined));
    const execute: Execute = async (sql, parameters, manner) => {
      if (beginning && !sql.startsWith('select')) await beginning;
      if (failure) throw failure;
      if (manner !== 'ahead' || ++ahead > MAX_AHEAD)
        return resultOf(await sendAndWait(sql, parameters, manner));
      void sendAhead(sql, parameters, manner);
      return NO_ROWS;
    };

    try {
      const result = await work(connect(POSTGRES, execute));
      // After a failure that `work` has swallowed, PostgreSQL answers so.
      if ((await sendAndWait('commit', [])).command !== 'COMMIT')
        throw new Error('The transaction was rolled back');
      return result;
    } catch (error) {
      // Whatever `work` has left running must not go on outside the transaction.
      failure ??= error;
      await send('rollback', []).catch(() => undefined);
      throw error;
    }
  });
}
