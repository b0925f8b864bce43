import { z } from 'zod';
import { type Access, createOrUpdate } from '../../../http/access';
import { Ids, requiredText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { optionsRoute } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { Nothing, readRoute, type Route, writeRoute } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { activeOptions, deleteParties, parties, partyOptions } from '../parties';
import { handOver, longHandOver } from './hand-over';
import { agentList, boughtProductList } from './queries';
import { Agency, AgencySave, HandOver, toAgency } from './schema';
import { agentRules, saveAgent } from './service';

const readers: Access = { permission: 'customer-list', salesStaff: true };
const writers: Access = { permission: createOrUpdate('customer'), salesStaff: true };
const pickers: Access = {
  permission: [
    'customer-list',
    'order-list',
    'sales-list',
    'debt-list',
    'debt-update',
    'abilities-create',
    ...createOrUpdate('order'),
    ...createOrUpdate('inventory'),
  ],
  salesStaff: true,
};
const options = partyOptions('agent');

export const agentRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/agency',
      exportPath: '/agents/export',
      name: 'listAgencies',
      summary: 'A page of agents',
      ...readers,
    },
    agentList,
    {
      title: 'agency',
      columns: [
        ['agency_code', 'text'],
        ['agency_name', 'text', (agent) => agent.name],
        ['phone', 'text'],
        ['email', 'text'],
        ['address', 'text'],
        ['tax', 'text'],
        ['sales_id', 'text', (agent) => agent.sales_name],
        ['credit_limit', 'money'],
        ['debt', 'money'],
        ['price_list_id', 'text', (agent) => agent.price_list_name],
        ['agent_label', 'text', (agent) => agent.label],
        ['location', 'text'],
        ['website', 'text'],
        ['fax', 'text'],
        ['status', 'choice', (agent) => (agent.status ? 'active' : 'inactive')],
        ['description', 'text'],
        ['payment_days', 'number'],
      ],
    },
  ),
  optionsRoute(
    {
      path: '/common/get-agency-options',
      name: 'listAgencyOptions',
      summary: 'Agents for a picker',
      ...pickers,
    },
    options,
  ),
  readRoute(
    {
      path: '/agents/get-all',
      name: 'listAllAgencies',
      summary: 'Every active agent, by name',
      ...pickers,
      query: z.object({ store_id: IdFilter }),
      data: z.array(options.item),
    },
    (context, { query }) => activeOptions(context, 'agent', query.store_id),
  ),
  ...listRoutes(
    { path: '/agents/products', name: 'listBoughtProducts', summary: 'What an agent has bought', ...readers },
    boughtProductList,
    {
      title: 'product',
      columns: [
        ['product_code', 'text', (row) => row.code],
        ['product_name', 'text', (row) => row.name],
        ['quantity', 'number'],
        ['unit', 'text'],
        ['last_price', 'money'],
        ['last_unit', 'text'],
        ['last_date', 'day'],
      ],
    },
  ),
  readRoute(
    {
      path: '/agency/unique-code',
      name: 'getUniqueAgencyCode',
      summary: 'The code that saving this name would give',
      ...writers,
      query: z.object({ agency_code: requiredText(), id: IdFilter, store_id: IdFilter }),
      data: z.object({ agency_code: out.text }),
    },
    async (context, { query }) => {
      const current = query.id === undefined ? undefined : await parties.agent.load(context, query.id);
      const storeId = chosenStore(context.actor, query.store_id ?? current?.store_id);
      const place = { db: context.db, kind: 'agent', storeId, current } as const;
      return { agency_code: (await agentRules.automaticCode(place, query.agency_code)).code };
    },
  ),
  readRoute(
    { path: '/agency/:id', name: 'getAgency', summary: 'One agent', ...readers, data: Agency },
    async (context, { id }) => toAgency(await parties.agent.load(context, id)),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/agency/upsert',
      name: 'saveAgency',
      summary: 'Create an agent, or with `id` change one',
      ...writers,
      body: AgencySave,
      data: Agency,
    },
    async (context, { body }) => toAgency(await saveAgent(context, body)),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/agents/hand-over',
      name: 'handOverAgencies',
      summary: 'Give agents to another sales person',
      permission: 'customer-update',
      body: HandOver,
      long: (context, { body }) => longHandOver(context, body),
      data: z.object({ count: out.count }),
    },
    (context, { body }) => handOver(context, body),
  ),
  writeRoute(
    {
      method: 'DELETE',
      path: '/agents/destroy',
      name: 'deleteAgencies',
      summary: 'Delete agents: all or none',
      permission: 'customer-delete',
      body: Ids,
      data: Nothing,
    },
    (context, { body }) => deleteParties(context, 'agent', body.ids),
  ),
];
