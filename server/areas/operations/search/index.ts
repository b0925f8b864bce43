import { z } from 'zod';
import { EVERYONE } from '../../../http/access';
import { requiredText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { readRoute, type Route } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { findDocuments } from './documents';
import { SearchHit } from './hits';
import { findProducts, partyFinder } from './named';
import { findInvoices, findShifts, findTickets, findTrips } from './numbered';
import { numberIn } from './numbers';

const FINDERS = [
  findDocuments,
  findInvoices,
  findTrips,
  findShifts,
  findTickets,
  partyFinder('agent'),
  partyFinder('supplier'),
  findProducts,
];

export const searchRoutes: Route[] = [
  readRoute(
    {
      path: '/search',
      name: 'search',
      summary: 'The first few documents with a number, and agents, suppliers and products with a text',
      ...EVERYONE,
      query: z.object({ keyword: requiredText(), store_id: IdFilter }),
      data: z.array(SearchHit),
    },
    async (context, { query }) => {
      chosenStore(context.actor, query.store_id);
      const asked = { ...query, typed: numberIn(query.keyword) };
      const hits = [];
      for (const find of FINDERS) hits.push(...(await find(context, asked)));
      return hits;
    },
  ),
];
