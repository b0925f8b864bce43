import type { Day } from '../../domain/dates';
import type { GoodsPlan } from './cast/catalogue';
import type { AgentPlan, SupplierPlan } from './cast/partners';
import type { UserName } from './cast/people';
import type { StorePlan } from './cast/stores';
import type { Client, Saved } from './client';
import type { Funds } from './opening/funds';
import type { Random } from './random';

export interface Goods extends GoodsPlan, Saved {
  /** In base units, and never more than the store has. A job that takes goods out lowers it. */
  stock: number;
  /** While a promotion gives a case for every so many. */
  casesForGift?: number;
}

/** A combo or a service, with the goods that one of it takes. */
export interface Extra extends Saved {
  parts: { goods: Goods; quantity: number }[];
}

export type Agent = AgentPlan & Saved;
export type Supplier = SupplierPlan & Saved;
export type Staff = Record<UserName, Client>;

/** A store as its people know it. */
export interface Shop extends StorePlan, Funds, Saved {
  staff: Staff;
  goods: Goods[];
  extras: Extra[];
  agents: Agent[];
  walkInId: number;
  suppliers: Supplier[];
}

export interface Workday {
  shop: Shop;
  shops: readonly Shop[];
  date: Day;
  /** Days since the first. */
  age: number;
  /** Days until the last, which is today. */
  daysLeft: number;
  random: Random;
  /** Does `task` on a later day, unless that day is still to come. */
  later(days: number, task: Job): void;
}

/** One kind of work. It is called for each store on each day, and decides whether there is any to do. */
export type Job = (day: Workday) => Promise<unknown>;
